<!-- @component A board and a keyboard for one player. Once the last row has turned, `result` takes
their place. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { prefersStillness } from "../../ui/motion";
  import { announce } from "../../ui/notices.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import Board from "../../wordle/Board.svelte";
  import Confetti from "../../wordle/Confetti.svelte";
  import Keyboard from "../../wordle/Keyboard.svelte";
  import { spell } from "../../wordle/marks";
  import Typing from "../../wordle/Typing.svelte";
  import Legend from "./Legend.svelte";
  import { isFinished, isSolved, type MarkedWord } from "./words";

  interface Props {
    length: number;
    rows: MarkedWord[];
    /** Plays the word, or throws an error whose message is fit to show. */
    onguess: (word: string) => void | Promise<void>;
    /** What is said above an empty board. */
    invitation: Snippet;
    result: Snippet;
  }

  const { length, rows, onguess, invitation, result }: Props = $props();

  const TURNING_MS = 2000;

  const wasFinished = untrack(() => isFinished(rows));
  const isOver = $derived(isFinished(rows));
  let showsResult = $state(wasFinished);
  $effect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => (showsResult = true), prefersStillness() ? 0 : TURNING_MS);
    return () => clearTimeout(timer);
  });

  let typed = $state("");
  let problem = $state("");
  let isSending = $state(false);
  /** Keys that were pressed while a guess was on its way, which belong to the next row. */
  let ahead: string[] = [];

  // A row may also come from another tab, or from a guess whose reply was lost.
  let known = untrack(() => rows.length);
  $effect(() => {
    const added = rows.slice(known);
    known = rows.length;
    untrack(() => {
      for (const { word, marks } of added) {
        announce(spell(word, marks));
        if (word === typed) typed = problem = "";
      }
    });
  });

  function press(key: string) {
    if (isOver || /\d/.test(key)) return;
    if (isSending) return void ahead.push(key);
    problem = "";
    if (key === "Enter") void send();
    else if (key === "Escape") typed = "";
    else if (key === "Backspace") typed = typed.slice(0, -1);
    else typed = (typed + key).slice(0, length);
  }

  async function send() {
    const word = typed;
    if (!word) return;
    isSending = true;
    try {
      if (word.length < length) throw new Error(t("The word has {length} letters.", { length }));
      if (rows.some((row) => row.word === word))
        throw new Error(t("You have tried {word} already.", { word: upper(word) }));
      await onguess(word);
      typed = "";
    } catch (error) {
      problem = (error as Error).message;
    }
    isSending = false;
    const keys = problem ? [] : ahead;
    ahead = [];
    keys.forEach(press);
  }

  const phase = $derived(isSolved(rows) ? "won" : isOver ? "lost" : "voting");
  const look = $derived(problem ? "refused" : isSending ? "sent" : "typed");
</script>

{#if showsResult}
  {@render result()}
{:else}
  <div class="playing">
    <div class="note">
      <p role="alert">{problem}</p>
      {#if !problem}
        {#if rows.length}<Legend />{:else}{@render invitation()}{/if}
      {/if}
    </div>
    <div class="board">
      <Board room={{ length, rows, state: phase }} entry={{ word: typed, look }} />
    </div>
    <div class="keys">
      <Keyboard {rows} ready={typed.length === length} enter={t("Guess")} onpress={press} />
    </div>
  </div>
  <Typing onpress={press} />
{/if}
{#if isSolved(rows) && !wasFinished}<Confetti />{/if}

<style>
  .playing {
    display: grid;
    grid-template:
      "note" minmax(2.9rem, auto)
      "board" minmax(10rem, 30rem)
      "keys" clamp(7.5rem, 26vh, 12rem) / minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0.4rem;
    width: 100%;
    max-width: 35rem;
    min-height: 100%;
    height: 0;
    margin-inline: auto;
    padding: 0 0.4rem 0.3rem;
  }
  .note {
    display: grid;
    grid-area: note;
    place-content: center;
    padding-inline: 0.5rem;
    line-height: 1.25;
    text-align: center;
  }
  [role="alert"] {
    color: var(--danger);
    font-weight: 700;
  }
  .board {
    grid-area: board;
  }
  .keys {
    grid-area: keys;
  }
  @media (max-height: 30rem) and (min-width: 32rem) {
    .playing {
      grid-template:
        "board note" 1fr
        "board keys" 9rem / 2fr 3fr;
      max-width: none;
    }
  }
</style>
