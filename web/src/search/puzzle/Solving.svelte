<!-- @component A pupil's board and its list, which fill the screen and never scroll. -->
<script lang="ts">
  import Connection from "../../ui/Connection.svelte";
  import HelpButton from "../../ui/HelpButton.svelte";
  import { t } from "../../ui/text";
  import type { Cell } from "../box";
  import Clock from "../match/Clock.svelte";
  import PlayedBoard from "../match/PlayedBoard.svelte";
  import WordBar from "../match/WordBar.svelte";
  import HintSheet from "./HintSheet.svelte";
  import type { Puzzle } from "./puzzle.svelte";
  import PuzzleList from "./PuzzleList.svelte";

  interface Props {
    puzzle: Puzzle;
    title: string;
    onname: () => void;
    onhelp: () => void;
  }

  const { puzzle, title, onname, onhelp }: Props = $props();

  const { world, me } = $derived(puzzle);
  const isPlaying = $derived(world.clock!.phase === "play");
  const board = $derived(puzzle.hasBoard && isPlaying ? puzzle.board : undefined);
  const list = $derived(board?.puzzle);
  const starts = $derived(
    list?.words.flatMap(({ first, found }): Cell[] =>
      first && !found ? [[first.x, first.y]] : [],
    ),
  );
  const offersName = $derived(
    world.status?.nicknames && me.value && !(me.value.nickname && list?.found),
  );
  let picked = $state<{ board: number; position: number }>();
</script>

<div class="solving">
  <header>
    {#if world.status?.puzzle?.homework}
      <h1>{title}</h1>
    {:else}
      <h1 class="sr-only">{title}</h1>
      <div class="clock">
        <Clock seconds={(isPlaying ? puzzle.secondsLeft() : undefined) ?? world.clock!.seconds} />
      </div>
    {/if}
    {#if world.connection !== "online"}
      <Connection status={world.connection} />
    {:else if list}
      {const { found, total, part, parts, points } = $derived(list)}
      <p>
        <b>{t("{found, number} of {total, number} found", { found, total })}</b>
        <small>
          {#if parts > 1}{t("Board {part, number} of {parts, number}", { part, parts })} ·{/if}
          {t("{count, plural, one {# point} other {# points}}", { count: points })}
        </small>
      </p>
    {/if}
    <HelpButton onclick={onhelp} />
  </header>
  <main>
    <div class="word"><WordBar match={puzzle} onname={offersName ? onname : undefined} /></div>
    <div class="board"><PlayedBoard match={puzzle} {starts} /></div>
    {#if board && list}
      <div class="list">
        <PuzzleList
          words={list.words}
          cluesOnly={list.clues_only}
          onpick={(position) => (picked = { board: board.number, position })}
        />
      </div>
    {/if}
  </main>
</div>

{#if board && picked?.board === board.number}
  <HintSheet {puzzle} {board} position={picked.position} onclose={() => (picked = undefined)} />
{/if}

<style>
  :global(html) {
    overscroll-behavior: none;
  }
  .solving {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      "top" 2.5rem
      "word" 2.5rem
      "board" minmax(40%, 1fr)
      "list" minmax(0, auto) / minmax(0, 1fr);
    gap: 0.3rem;
    max-width: 44rem;
    margin: auto;
    padding: max(0.2rem, env(safe-area-inset-top)) 0.4rem max(0.4rem, env(safe-area-inset-bottom));
    -webkit-user-select: none;
    user-select: none;
  }
  main {
    display: contents;
  }
  header {
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.4em;
  }
  h1,
  .clock {
    margin-right: auto;
  }
  h1 {
    padding-left: 0.3em;
    overflow: hidden;
    font-size: 1.1em;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .clock {
    font-size: 1.6em;
  }
  header p {
    display: grid;
    justify-items: end;
    line-height: 1.1;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 700;
  }
  .word {
    grid-area: word;
    font-size: 0.95em;
  }
  .board {
    container-type: size;
    display: grid;
    grid-area: board;
    place-items: center;
  }
  .list {
    grid-area: list;
    padding: 3px;
    overflow-y: auto;
  }
  @media (max-width: 23rem) {
    header {
      gap: 0.1em;
      font-size: 0.875em;
    }
  }
  @media (max-height: 37rem) {
    .list {
      --clue-lines: 2;
      font-size: 0.875em;
    }
  }
  @media (min-aspect-ratio: 5 / 4) {
    .solving {
      grid-template:
        "board top" 2.6em
        "board word" 3em
        "board list" minmax(0, 1fr) / minmax(0, 95vh) clamp(17em, 36vw, 22em);
      justify-content: center;
      gap: 0.4em 1.2em;
      max-width: none;
      padding: 2.5vh max(0.5rem, env(safe-area-inset-right)) 2.5vh
        max(0.5rem, env(safe-area-inset-left));
      font-size: clamp(1rem, 2.6vh, 1.5rem);
    }
  }
  @media (min-aspect-ratio: 5 / 4) and (min-height: 37rem) {
    .list {
      --clue-columns: 1;
    }
  }
</style>
