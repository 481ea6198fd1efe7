<!-- @component A board that is being played, as large as the size container around it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Cell } from "../box";
  import { centreLine, centres } from "../map/overlays";
  import Board, { type BoardRibbon } from "./Board.svelte";
  import Cells from "./Cells.svelte";
  import { boxOfBoard, letterAt, type BoardLetters } from "./letters";
  import type { TracedGame, Tracer, Verdict } from "./tracer.svelte";

  interface Props {
    /** Without one, the frame is empty but for `children` and the banner. */
    board?: BoardLetters;
    game: TracedGame;
    tracer: Tracer;
    /** The player's trace is added to these. */
    ribbons: BoardRibbon[];
    /** Cells to ring, as the first letters of words. */
    starts?: Cell[];
    verdict?: Verdict;
    banner?: string;
    /** A smaller line under the banner. */
    note?: string;
    children?: Snippet;
  }

  const {
    board,
    game,
    tracer,
    ribbons,
    starts = [],
    verdict,
    banner,
    note,
    children,
  }: Props = $props();

  const box = $derived(board ? boxOfBoard(board) : { x: 0, y: 0, width: 4, height: 5 });
  const viewBox = $derived(`0 0 ${box.width * 100} ${box.height * 100}`);
  const draft = $derived<BoardRibbon[]>(
    tracer.trace.length ? [{ cells: tracer.trace, colour: "", look: "draft" }] : [],
  );
</script>

<div class="frame" style:--shape={box.width / box.height}>
  {#if board}
    {#key `${box.x},${box.y}`}
      <div class="dealt"><Board {board} ribbons={[...ribbons, ...draft]} /></div>
    {/key}
    <svg {viewBox} aria-hidden="true">
      {#each centres(starts, box) as [cx, cy] (`${cx},${cy}`)}<circle {cx} {cy} r="44" />{/each}
    </svg>
    {#if verdict && letterAt(board, verdict.cells[0]!)}
      {const [x, y] = $derived(verdict.cells.at(-1)!)}
      {#key verdict}
        {#if verdict.tone === "good"}
          <b
            class="points"
            aria-hidden="true"
            style:left="{((x - box.x + 0.5) / box.width) * 100}%"
            style:top="{((y - box.y) / box.height) * 100}%"
          >
            {verdict.text}
          </b>
        {:else}
          <svg class="miss" {viewBox} aria-hidden="true">
            <path d={centreLine(verdict.cells, box)} />
          </svg>
        {/if}
      {/key}
    {/if}
    <Cells {board} {game} {tracer} {starts} />
  {/if}
  {@render children?.()}
  {#if banner}<p class="banner">
      {banner}
      {#if note}<small>{note}</small>{/if}
    </p>{/if}
</div>

<style>
  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--shape));
    aspect-ratio: var(--shape);
    border-radius: 1rem;
    background: var(--card);
    box-shadow: 0 0 0 2px var(--line);
  }
  .frame > :global([role="timer"]) {
    position: absolute;
    inset: 0;
  }
  .dealt {
    animation: deal 0.3s ease-out;
  }
  svg,
  .points,
  .banner {
    position: absolute;
    pointer-events: none;
  }
  svg {
    inset: 0;
  }
  circle {
    fill: none;
    stroke: var(--link);
    stroke-width: 9;
  }
  .miss {
    opacity: 0;
    animation: fade 0.6s ease-in;
  }
  path {
    fill: none;
    stroke: var(--danger);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 80;
  }
  .points,
  .banner {
    border: 2px solid var(--shadow);
    background: var(--sun);
    color: var(--on-bright);
    font-weight: 800;
    white-space: nowrap;
  }
  .points {
    padding: 0 0.4em;
    border-radius: 1em;
    visibility: hidden;
    translate: -50% -70%;
    animation: rise 0.9s ease-out;
  }
  .banner {
    top: 50%;
    left: 50%;
    display: grid;
    padding: 0.5em 0.8em;
    border-radius: 0.7em;
    box-shadow: 0 4px var(--shadow);
    font-size: 1.7em;
    line-height: 1.1;
    text-align: center;
    translate: -50% -50%;
    rotate: -3deg;
    animation: deal 0.3s var(--spring);
  }
  small {
    font-size: 0.55em;
  }
  @keyframes deal {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
  @keyframes fade {
    from {
      opacity: 0.45;
    }
  }
  @keyframes rise {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      transform: translateY(-1.5em) scale(1.3);
    }
  }
</style>
