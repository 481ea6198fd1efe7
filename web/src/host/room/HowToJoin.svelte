<!-- @component Tells onlookers how to take part: by the code, in Twitch chat, both or neither. -->
<script lang="ts">
  import type { Invitation } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import type { Info } from "../../wordle/messages";
  import { lock } from "../icons";
  import Join from "../screen/Join.svelte";

  const { info, length, invitation }: { info: Info; length: number; invitation?: Invitation } =
    $props();
</script>

{#if info.channel}
  <p class="chat">
    <Rich
      text={info.chatCommand
        ? rich("Vote in chat: type <word>!guess</word> and a <b>{length}-letter word</b>", {
            length,
          })
        : rich("Vote in chat: type a <b>{length}-letter word</b>", { length })}
    >
      {#snippet word(text)}<b translate="no">{text}</b>{/snippet}
    </Rich>
    <small translate="no">twitch.tv/{info.channel}</small>
  </p>
{/if}
{#if info.chatOnly}
  <!-- Browsers only watch, so there is nothing to join. -->
{:else if info.locked}
  <p class="backed muted"><Icon path={lock} /> {t("Locked to newcomers")}</p>
{:else if !info.hideCode}
  {#if invitation}<Join {invitation} />{/if}
{:else if !info.channel}
  <p class="backed muted">{t("To join, ask the host for the link.")}</p>
{/if}

<style>
  p {
    font-size: 1.15em;
    line-height: 1.2;
    text-align: center;
  }
  .chat {
    padding: 0.4em 0.7em;
    border-radius: 1em 1em 1em 0.2em;
    background: var(--sky);
    color: var(--on-bright);
  }
  small {
    display: block;
    font-size: 0.75em;
  }
</style>
