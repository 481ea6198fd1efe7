<!-- @component How many rows a day's players needed, and what they guessed in each. -->
<script lang="ts">
  import { number, percentage } from "../../ui/format";
  import { t } from "../../ui/text";
  import type { Crowd } from "./daily-word.svelte";
  import MarkedRow from "./MarkedRow.svelte";
  import { isSolved, type MarkedWord } from "./words";

  /** `own` has this player's rows, if they are one of the crowd. */
  const { crowd, own = [] }: { crowd: Crowd; own?: MarkedWord[] } = $props();

  const results = $derived([...crowd.solved_in, crowd.lost]);
  const ownResult = $derived(isSolved(own) ? own.length - 1 : own.length ? results.length - 1 : -1);
  const slower = $derived(results.slice(ownResult + 1).reduce((sum, each) => sum + each, 0));
  let row = $state(0);
  const shown = $derived(crowd.rows[row] ?? crowd.rows[0]!);
</script>

<section class="card">
  <h3>{t("Guesses that people needed")}</h3>
  <ol class="plain-list results">
    {#each results as players, i (i)}
      {const isLoss = $derived(i === results.length - 1)}
      <li class={{ own: i === ownResult }}>
        <span class="sr-only">
          {isLoss
            ? t("Not solved: {players, number}", { players })
            : t("Solved on guess {row}: {players, number}", { row: i + 1, players })}
        </span>
        {#if i === ownResult}<em>{t("You")}</em>{/if}
        <small aria-hidden="true">{players ? number(players) : ""}</small>
        <i style:--share={players / Math.max(...results)}></i>
        <b aria-hidden="true">{isLoss ? "✕" : i + 1}</b>
      </li>
    {/each}
  </ol>
  {#if own.length && slower}
    <p>
      {t("You did better than {share} of the others.", {
        share: percentage(slower, crowd.players - 1),
      })}
    </p>
  {/if}
</section>

<section class="card">
  <h3>{t("What everyone guessed")}</h3>
  <div class="rows" role="group" aria-label={t("Row")}>
    <b aria-hidden="true">{t("Row")}</b>
    {#each crowd.rows.keys() as i (i)}
      <button
        class="button small"
        aria-label={t("Row {row}", { row: i + 1 })}
        aria-pressed={i === row}
        onclick={() => (row = i)}
      >
        {i + 1}
      </button>
    {/each}
  </div>
  <ol class="plain-list guesses" aria-live="polite">
    {#each shown.words as { word, marks, players }, i (`${row} ${i}`)}
      {const isOwn = $derived(word === own[row]?.word)}
      <li class={{ own: isOwn }}>
        <MarkedRow {word} {marks} />
        <span>
          <i style:--share={players / shown.words[0]!.players}></i>
          <small>{number(players)}</small>
          {#if isOwn}<em>{t("You")}</em>{/if}
        </span>
      </li>
    {/each}
  </ol>
  {#if shown.words.some(({ word }) => !word)}
    <p class="muted">{t("Rare and rude words show only their marks.")}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.7rem;
    padding: 1rem;
  }
  p {
    font-size: 0.9rem;
  }
  i {
    background: var(--sky);
    forced-color-adjust: none;
  }
  .own i {
    background: var(--pink);
  }
  em {
    font-size: 0.8rem;
    font-style: normal;
    font-weight: 800;
  }
  .results {
    display: flex;
    gap: 0.35rem;
    text-align: center;
  }
  .results li {
    position: relative;
    display: grid;
    flex: 1;
    align-content: end;
    line-height: 1.2;
  }
  .results i {
    height: calc(3px + var(--share) * 5rem);
    margin-block: 0.15rem;
    border-radius: 0.6rem 0.6rem 0 0;
    transform-origin: bottom;
    animation: rise 0.7s var(--spring);
  }
  .rows {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  button {
    flex: 1;
    max-width: 4rem;
    padding: 0;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }
  .guesses {
    display: grid;
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  .guesses li,
  .guesses li > span {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .guesses li > span {
    flex: 1;
  }
  .guesses i {
    width: calc(3px + var(--share) * 55%);
    height: 1rem;
    border-radius: 0 0.5rem 0.5rem 0;
    transform-origin: left;
    animation: stretch 0.4s ease-out;
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes stretch {
    from {
      transform: scaleX(0);
    }
  }
</style>
