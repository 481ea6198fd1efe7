<!-- @component A console's Stream tab: the game's chats, whether they are heard, and the overlay. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { copy } from "../../ui/share";
  import { t } from "../../ui/text";
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import TextSetting from "../fields/TextSetting.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import type { Host } from "../host.svelte";
  import type { ChatStatus } from "../overlay/news.svelte";
  import { describeChat, hasChat, type ChatSettings } from "./chat";
  import OverlayLink from "./OverlayLink.svelte";
  import type { StreamerBot } from "./streamerbot.svelte";
  import StreamerBotForm from "./StreamerBotForm.svelte";

  interface Props {
    host: Host;
    settings: ChatSettings;
    status: ChatStatus;
    bot: StreamerBot;
    onchange: (changes: Partial<ChatSettings>) => Promise<boolean>;
    /** The game's own rules for a stream. */
    children: Snippet;
  }

  const { host, settings, status, bot, onchange, children }: Props = $props();

  const channel = $derived(settings.twitch_channel);
  let chatKey = $state("");

  const renewKey = () =>
    host.change<{ key: string }>("/chat-key", { method: "POST" }, ({ key }) => {
      chatKey = key;
      return t("Any earlier chat key has stopped working");
    });
</script>

<TextSetting
  label={t("Twitch channel")}
  action={t("Connect")}
  value={channel}
  placeholder={t("Its name, or a link to it")}
  maxlength={300}
  onsave={(twitch_channel) => onchange({ twitch_channel })}
/>
<p class="notice" role="status" data-status={status}>{describeChat(status, channel)}</p>
{#if channel}
  <ExplainedButton
    action={t("Disconnect")}
    about={t("Stop reading this chat.")}
    onclick={() => onchange({ twitch_channel: "" })}
  />
{/if}
<Toggle
  label={t("YouTube, Kick and other chats")}
  hint={t("They play through Streamer.bot, or through a program of your own.")}
  on={settings.chat_relay}
  onchange={(chat_relay) => onchange({ chat_relay })}
/>
{#if settings.chat_relay}
  <StreamerBotForm {bot} />
  <ExplainedButton
    action={t("New chat key")}
    about={t("For a program of your own. It can only pass on chat, and replaces the last key.")}
    onclick={renewKey}
  />
  {#if chatKey}
    <ExplainedButton
      action={t("Copy chat key")}
      about={t(
        "It is never shown, in case this page is on air. Copy it before you leave this tab.",
      )}
      onclick={() => copy(chatKey, t("Chat key copied"))}
    />
  {/if}
{/if}
<OverlayLink place={host.place} hasLayouts={host.place.game === "wordle" || hasChat(settings)} />
{@render children()}
{#if hasChat(settings)}
  <ExplainedButton
    action={t("New stream")}
    about={t("Clears the overlay’s standings, as two hours without points also does.")}
    onclick={() => host.change("/stream", { method: "POST" }, () => t("A new stream has begun"))}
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
