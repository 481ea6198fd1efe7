<!-- @component The top three, sized by the text around them. With `onback` they are buttons.
Set --leaders-flow to "column" to lay them side by side. -->
<script lang="ts">
  import { ordinal, percent, percentage } from "../ui/format";
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";
  import { prepareGlide } from "./glide";
  import { shownCount, type Room } from "./room";
  import Tick from "./Tick.svelte";
  import { inVotes } from "./wording";

  interface Props {
    room: Room;
    mine?: string;
    onback?: (word: string) => void;
    /** Whether the page lets the keys 1 to 3 press them. */
    keyed?: boolean;
  }

  const { room, mine, onback, keyed }: Props = $props();

  const { top, votes: total, isFinal } = $derived(shownCount(room));

  let list: HTMLElement;
  let glide: () => void;
  $effect.pre(() => {
    if (top) glide = prepareGlide(list);
  });
  $effect(() => {
    if (top) glide();
  });
</script>

{#snippet face(word: string, votes: number, rank: number)}
  {const share = $derived(percent(votes, Math.max(votes, total)))}
  <b translate="no" lang={spoken.lang}>{word}</b>
  {#if word === mine && !isFinal}<Tick />{/if}
  <span class="share">{percentage(votes, Math.max(votes, total))}</span>
  <span class="bar" style:--share="{share}%"></span>
  <small>{inVotes(votes)}{rank ? "" : ` · ${isFinal ? t("played") : t("leading")}`}</small>
{/snippet}

<ol
  bind:this={list}
  class={["plain-list", { final: isFinal }]}
  aria-label={isFinal ? t("Final vote") : t("Leading words")}
  style:--length={room.length}
>
  {#each top as { word, votes }, rank (word)}
    <li class={{ first: rank === 0 }}>
      {#if onback && !isFinal}
        <button
          class="leader"
          aria-keyshortcuts={keyed ? String(rank + 1) : null}
          onclick={() => onback(word)}
        >
          {@render face(word, votes, rank)}
        </button>
      {:else}
        <div class="leader">{@render face(word, votes, rank)}</div>
      {/if}
    </li>
  {/each}
  {#each [1, 2, 3].slice(top.length) as rank (rank)}
    <li class="vacant" aria-hidden="true">{ordinal(rank)}</li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    grid-auto-flow: var(--leaders-flow, row);
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.5em;
  }
  li {
    container-type: inline-size;
    height: var(--leader-height, 3.7em);
  }
  .vacant {
    display: grid;
    place-items: center;
    border: 2px dashed var(--line);
    border-radius: 0.8em;
    color: var(--muted);
  }
  .leader {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: center;
    align-items: baseline;
    gap: 0.25em 0;
    width: 100%;
    height: 100%;
    padding: 0 0.5em;
    border: 2px solid var(--edge);
    border-radius: 0.8em;
    background: var(--card);
    line-height: 1;
    text-align: left;
    white-space: nowrap;
    animation: enter 0.3s var(--spring);
  }
  button {
    box-shadow: 0 3px var(--shadow);
  }
  button:active {
    box-shadow: none;
    transform: translateY(3px);
  }
  .final .leader {
    border-color: var(--line);
    background: none;
  }
  .first {
    z-index: 1;
  }
  ol:not(.final) .first .leader {
    --line: #2a17442b;
    --link: var(--on-bright);
    border-color: var(--shadow);
    background: var(--sun);
    color: var(--on-bright);
  }
  .final .first .leader {
    background: var(--bubble);
  }
  b {
    font-size: min(1.25em, (100cqw - 3.8em) / (var(--length) * 0.84));
    font-weight: 800;
    text-transform: uppercase;
  }
  .share {
    font-size: max(0.9em, 11px);
    font-weight: 700;
  }
  .bar,
  small {
    grid-column: span 2;
  }
  .bar {
    height: 0.45em;
    border-radius: 1em;
    background: linear-gradient(var(--link) 0 0) 0 / var(--share) no-repeat var(--line);
    transition: background-size 0.5s;
  }
  small {
    overflow-x: clip;
    font-size: max(0.75em, 11px);
  }
  /* In a narrow card the word gets a line to itself. */
  @container (max-width: 8.4em) {
    .leader {
      align-items: center;
      gap: 0.1em 0.3em;
    }
    b {
      grid-column: span 2;
      font-size: min(1.2em, (100cqw - 1.1em) / (var(--length) * 0.82));
    }
    .bar {
      grid-area: 2 / 1;
    }
  }
  @media (forced-colors: active) {
    .bar {
      forced-color-adjust: none;
      --link: CanvasText;
      --line: transparent;
    }
  }
  @keyframes enter {
    from {
      transform: scale(0.8);
    }
  }
</style>
