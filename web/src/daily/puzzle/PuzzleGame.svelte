<!-- @component The daily puzzle in the language that was chosen when this was made. -->
<script lang="ts">
  import Board from "../../search/board/Board.svelte";
  import { cellsOfWord } from "../../search/board/letters";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import Confetti from "../../wordle/Confetti.svelte";
  import { dailyLanguage } from "../language.svelte";
  import Loading from "../Loading.svelte";
  import { colourAt, DailyPuzzle } from "./daily-puzzle.svelte";
  import Result from "./Result.svelte";
  import Solving from "./Solving.svelte";

  /** The last word stays in sight for this long before the result takes its place. */
  const LAST_WORD_MS = 1200;
  const BLANK = { x: 0, y: 0, rows: Array<string>(3).fill("?????") };
  const CORNER = {
    cells: cellsOfWord({ x: 1, y: 0, steps: "ddrr", word: "" }),
    colour: colourAt(2),
  };

  const { ondate }: { ondate: (date?: string) => void } = $props();

  const puzzle = new DailyPuzzle(dailyLanguage.code);
  const game = $derived(puzzle.game);
  const date = $derived(game?.date);
  const isOpen = $derived(puzzle.isOpen);
  $effect(() => ondate(date));

  let isSolving = $state(false);
  $effect(() => {
    if (isOpen) return void (isSolving = true);
    const timer = setTimeout(() => (isSolving = false), LAST_WORD_MS);
    return () => clearTimeout(timer);
  });
  let wasSolvedHere = $state(false);
  $effect(() => {
    if (isOpen || isSolving) wasSolvedHere = !isOpen && !!game?.finished;
  });
</script>

{#if !game}
  <Loading error={puzzle.fetched.error} />
{:else if !game.rows}
  <section class="invitation">
    <p class="muted">{t("Today’s theme")}</p>
    <h2 lang={spoken.lang}>{game.theme}</h2>
    <div class="example card"><Board board={BLANK} ribbons={[CORNER]} /></div>
    <p>{t("Find six words that fit the theme. Each turns one corner.")}</p>
    <button class="button primary" onclick={puzzle.start}>{t("Start the clock")}</button>
    {#if game.unfinished}
      <button class="button small" onclick={() => puzzle.open(game.unfinished!)}>
        {t("Finish yesterday’s puzzle first")}
      </button>
    {/if}
  </section>
{:else if isOpen || isSolving}
  <Solving {puzzle} {game} />
{:else}
  <Result {puzzle} {game} takesFocus={wasSolvedHere} />
{/if}
{#if wasSolvedHere}<Confetti />{/if}

<style>
  .invitation {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    padding: 1rem 1.5rem 10vh;
    text-align: center;
  }
  h2 {
    margin-top: -0.75rem;
    font-size: clamp(1.8rem, 9vw, 3rem);
  }
  .example {
    width: 13rem;
    padding: 0.6rem;
  }
  .primary {
    font-size: 1.2rem;
  }
</style>
