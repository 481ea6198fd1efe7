<!-- @component The Twitch channel, whether the server really hears it, and the overlay. -->
<script lang="ts">
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import Overlay from "../console/Overlay.svelte";
  import TextSetting from "../fields/TextSetting.svelte";
  import { configure, type RoomHost, type RoomView } from "./room-host";
  import StreamRules from "./StreamRules.svelte";
  import { describeChat } from "./wording";

  const { host, view }: { host: RoomHost; view: RoomView } = $props();

  const channel = $derived(view.settings.twitch_channel);
</script>

<TextSetting
  label="Twitch channel"
  action="Connect"
  value={channel}
  placeholder="Its name, or a link to it"
  maxlength={300}
  onsave={(twitch_channel) => configure(host, { twitch_channel })}
/>
<p class="notice" role="status" data-status={view.chat_status}>{describeChat(view)}</p>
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
