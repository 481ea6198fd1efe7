<!-- @component The Twitch channel, whether the server really hears it, and the overlay. -->
<script lang="ts">
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import Overlay from "../console/Overlay.svelte";
  import TextSetting from "../fields/TextSetting.svelte";
  import { configure, type RoomHost, type RoomView } from "./room-host";
  import StreamRules from "./StreamRules.svelte";

  const { host, view }: { host: RoomHost; view: RoomView } = $props();

  const channel = $derived(view.settings.twitch_channel);
  const status = $derived(
    {
      off: "Connect a channel, and its chat votes too. No Twitch login is needed.",
      connecting: `Connecting to ${channel}’s chat… Its votes do not count yet.`,
      connected: `Connected to ${channel}’s chat.`,
      not_found: `Twitch has not answered for “${channel}”. Check the spelling.`,
      refused:
        "Twitch refused the connection. Ask this server’s operator to check its Twitch login.",
      unreachable:
        "The server cannot reach Twitch, and keeps trying. Check its internet connection, firewall and proxy.",
    }[view.chat_status],
  );
</script>

<TextSetting
  label="Twitch channel"
  action="Connect"
  value={channel}
  placeholder="Its name, or a link to it"
  maxlength={300}
  onsave={(twitch_channel) => configure(host, { twitch_channel })}
/>
<p class="notice" role="status" data-status={view.chat_status}>{status}</p>
<StreamRules settings={view.settings} onchange={(changes) => configure(host, changes)} />
<Overlay place={host.place} />
{#if channel}
  <ExplainedButton
    action="Disconnect"
    about="Stop reading this chat."
    onclick={() => configure(host, { twitch_channel: "" })}
  />
{/if}

<style>
  [data-status="off"] {
    background: var(--sunk);
    color: var(--ink);
  }
  [data-status="connected"] {
    background: var(--mint);
  }
  [data-status="not_found"],
  [data-status="refused"],
  [data-status="unreachable"] {
    background: var(--pink);
  }
</style>
