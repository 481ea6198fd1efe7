<!-- @component The latest votes as speech bubbles, sized by the text around them. -->
<script lang="ts">
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";
  import { keepPositions } from "./positions";
  import type { Room } from "./room";

  interface Props {
    room: Room;
    /** How many bubbles to show, up to 12. */
    size?: number;
    mine?: string;
    onback?: (word: string) => void;
  }

  const { room, size = 12, mine, onback }: Props = $props();

  // The bubbles do not change while someone is choosing one with a mouse or a keyboard.
  let pointed = $state(false);
  let focused = $state(false);
  let shown: string[] = [];
  const words = $derived.by(() => {
    const held = (pointed || focused) && shown.length >= size && room.stream.length >= size;
    return held ? shown : (shown = keepPositions(shown, room.stream, size));
  });
</script>

<ul
  class="plain-list"
  aria-label={t("Latest votes")}
  onpointerenter={(event) => (pointed = event.pointerType === "mouse")}
  onpointerleave={() => (pointed = false)}
  onfocusin={(event) => (focused = (event.target as Element).matches(":focus-visible"))}
  onfocusout={() => queueMicrotask(() => (focused = false))}
>
  {#each words as word, i (word)}
    <li translate="no" lang={spoken.lang} class={{ mine: word === mine }} style:--i={i}>
      {#if onback}
        <button class="bubble" onclick={() => onback(word)}>{word}</button>
      {:else}
        <span class="bubble">{word}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.4em;
  }
  li {
    flex: var(--bubble-flex, none);
  }
  .bubble {
    display: block;
    width: 100%;
    padding: 0.4em var(--bubble-padding, 0.7em);
    border-radius: 1em 1em 1em 0.2em;
    background: var(--bubble);
    font-weight: 700;
    text-transform: uppercase;
    transform-origin: 0 100%;
    animation: speak 0.35s calc(var(--i) * 50ms) var(--spring) backwards;
  }
  .mine .bubble {
    background: var(--mint);
    color: var(--on-bright);
  }
  @media (forced-colors: active) {
    .bubble {
      outline: 1px solid;
    }
    .mine .bubble,
    .bubble:focus-visible {
      outline-width: 3px;
    }
  }
  @keyframes speak {
    from {
      transform: scale(0.6);
    }
  }
</style>
