<!-- @component The puzzle in play, which fills the screen. Nothing moves as words are found. -->
<script lang="ts">
  import TracedBoard from "../../search/board/TracedBoard.svelte";
  import TraceLine from "../../search/board/TraceLine.svelte";
  import { letterAt, spell } from "../../search/board/letters";
  import type { Cell } from "../../search/box";
  import { bulb } from "../../search/icons";
  import Word from "../../search/Word.svelte";
  import { clockTime } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { colourAt, type DailyPuzzle, type Game } from "./daily-puzzle.svelte";

  const { puzzle, game }: { puzzle: DailyPuzzle; game: Game } = $props();

  const { tracer, verdict, toHint } = $derived(puzzle);
  const board = $derived(puzzle.board!);
  const hinted = $derived(game.words.filter(({ found, hints }) => hints && !found));
  const starts = $derived(hinted.map(({ x, y }): Cell => [x!, y!]));
  const latest = $derived(hinted.at(-1));

  let now = $state(Date.now());
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
  const seconds = $derived(
    game.finished ? game.seconds : Math.max(game.seconds, (now - puzzle.zeroAt) / 1000),
  );
</script>

<div
  class="solving"
  {@attach (page) => {
    // The button that started the clock has gone, and it had the focus.
    if (document.activeElement === document.body)
      page.querySelector<HTMLElement>("[role=gridcell]")?.focus();
  }}
>
  <div class="top">
    <h2 lang={spoken.lang}>{game.theme}</h2>
    <b role="timer" aria-label={t("Your time")}>{clockTime(seconds)}</b>
  </div>
  <div class="line">
    <TraceLine
      {tracer}
      {verdict}
      waiting={puzzle.waiting[0] && spell(board, puzzle.waiting[0])}
      isCutOff={puzzle.isCutOff}
      advice={t("Each word turns one corner.")}
    />
  </div>
  <div class="board">
    <TracedBoard {board} game={puzzle} {tracer} ribbons={puzzle.ribbons} {starts} {verdict} />
  </div>
  <ul class="plain-list" aria-label={t("Words to find")}>
    {#each game.words as { length, found, word, hints, x, y }, n (n)}
      <li
        class={{ found, hinted: hints && !found }}
        style:background={found ? colourAt(n) : undefined}
      >
        {#if found}<span class="sr-only">{t("found:")}</span>{/if}
        {#if word}
          <b><Word {word} /></b>
        {:else}
          {#if hints}<b translate="no" lang={spoken.lang}>
              {upper(letterAt(board, [x!, y!])!)}
            </b>{/if}
          <small>{t("{count, plural, one {# letter} other {# letters}}", { count: length })}</small>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="hint">
    <p aria-live="polite">
      {#if latest}
        <span lang={spoken.lang}>{latest.clue}</span>
        <span class="sr-only">
          {#if latest.word}<Word word={latest.word} />.{/if}
          {t("It starts in row {row}, column {column}.", {
            row: latest.y! + 1,
            column: latest.x! + 1,
          })}
        </span>
      {/if}
    </p>
    <button class="button small" disabled={toHint === undefined} onclick={puzzle.hint}>
      <Icon path={bulb} />
      {game.words[toHint ?? 0]!.hints
        ? t("Show it +{seconds} s", { seconds: game.hint_seconds })
        : t("Hint +{seconds} s", { seconds: game.hint_seconds })}
    </button>
  </div>
</div>

<style>
  :global(html) {
    overscroll-behavior: none;
  }
  .solving {
    display: grid;
    grid-template:
      "top" auto
      "line" 2.4rem
      "board" minmax(13rem, 1fr)
      "list" auto
      "hint" 3rem / minmax(0, 1fr);
    justify-self: center;
    gap: 0.35rem;
    width: 100%;
    max-width: 40rem;
    max-height: calc(min(100vw, 40rem) + 17rem);
    padding: 0 0.6rem 0.4rem;
    -webkit-user-select: none;
    user-select: none;
  }
  .top,
  .hint {
    display: flex;
    grid-area: top;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
  }
  h2,
  [role="timer"] {
    font-size: 1.35em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .line {
    grid-area: line;
  }
  .board {
    container-type: size;
    display: grid;
    grid-area: board;
    place-items: center;
  }
  ul {
    display: grid;
    grid-area: list;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3em;
    margin-top: 0.2em;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    height: 2em;
    overflow: hidden;
    border: 2px dashed var(--line);
    border-radius: 0.7em;
    font-size: min(0.95em, 3.8vw);
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: inherit;
  }
  .hinted {
    border: 2px solid var(--link);
  }
  .found {
    border-color: transparent;
    color: var(--on-bright);
  }
  .hint {
    grid-area: hint;
  }
  .hint p {
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.15;
  }
  .hint button {
    flex: none;
  }
  @media (min-aspect-ratio: 5 / 4) {
    .solving {
      grid-template:
        "board ." 1fr
        "board top" auto
        "board line" 2.6em
        "board list" auto
        "board hint" 3.6em
        "board ." 1fr / minmax(0, 1fr) min(23em, 48%);
      gap: 0.4em 2em;
      max-width: none;
      max-height: 44rem;
      padding-bottom: 3vh;
      font-size: clamp(0.9rem, 2.4vh, 1.1rem);
    }
  }
</style>
