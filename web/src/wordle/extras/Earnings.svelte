<!-- @component What each of a player's votes earned in a game, and why. -->
<script lang="ts">
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import type { Points } from "../messages";
  import { gain, reasonFor } from "../points";

  const { points, isBrief = false }: { points: Points; isBrief?: boolean } = $props();
</script>

<ol
  class={["plain-list", { brief: isBrief }]}
  aria-label={t("Your votes")}
  style:--n={points.votes.length}
  style:--lines={points.votes.length > 4 ? 1 : points.votes.length > 3 ? 2 : 3}
>
  {#each points.votes as vote, i (i)}
    {const [row, word, , , forAnswer, , earned] = $derived(vote)}
    <li class={{ answer: forAnswer, nothing: !earned }} style:--i={i}>
      <span>
        {#if !isBrief}<span class="row">{t("Row {row}", { row })}</span>{/if}
        <b translate="no" lang={spoken.lang}>{upper(word)}</b>
      </span>
      <b>{gain(earned)}</b>
      <small>{reasonFor(vote, isBrief)}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    align-content: start;
    gap: 0.3em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    padding: 0.3em 0.7em;
    border-radius: 0.7em;
    background: var(--sunk);
    line-height: 1.2;
    animation: arrive 0.35s calc(var(--i) * 0.12s) var(--spring) backwards;
  }
  .row {
    margin-right: 0.3em;
    font-size: 0.85em;
  }
  small {
    grid-column: 1 / -1;
  }
  .nothing {
    color: var(--muted);
  }
  .answer {
    background: var(--sun);
    color: var(--on-bright);
  }
  /* Beside a phone's board, six votes must fit where three leaders were. */
  .brief {
    container-type: size;
    grid-auto-flow: var(--leaders-flow, row);
    grid-template-columns: repeat(var(--across, 1), minmax(0, 1fr));
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 3.9em);
    gap: 2px;
  }
  .brief li {
    padding: 0 0.45em;
    overflow: hidden;
    font-size: min(
      1em,
      100cqh * var(--across, 1) / (var(--n) + var(--across, 1) - 1) / (1.25 + 0.9 * var(--lines)),
      11.5cqw / var(--across, 1)
    );
    line-height: 1.05;
    white-space: nowrap;
  }
  .brief small {
    display: -webkit-box;
    overflow: hidden;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  @media (orientation: landscape) and (max-height: 37.49rem) {
    .brief li {
      font-size: min(1em, 100cqw / var(--n) / 7);
      white-space: normal;
    }
    .brief small {
      display: block;
    }
  }
  @keyframes arrive {
    from {
      transform: scale(0);
    }
  }
</style>
