<!-- @component The player's own board, as large as the container around it. -->
<script lang="ts">
  import StartCountdown from "../../match/StartCountdown.svelte";
  import Teammates from "../../match/Teammates.svelte";
  import { placeInPath } from "../../net/places";
  import { t } from "../../ui/text";
  import Board, { type BoardRibbon } from "../board/Board.svelte";
  import Cells from "../board/Cells.svelte";
  import { boxOfBoard, letterAt } from "../board/letters";
  import { centreLine } from "../map/overlays";
  import type { MatchBoard } from "../replies";
  import { colourOf, ribbonsOf } from "./colours";
  import type { Match } from "./match.svelte";

  const { match }: { match: Match } = $props();

  const { world, tracer, verdict } = $derived(match);

  function ribbonsOn(board: MatchBoard): BoardRibbon[] {
    const colour = colourOf(board, board.players.find(match.isMine));
    return [
      ...ribbonsOf(board, match.isMine),
      ...match.pending.map((cells) => ({ cells, colour, look: "waiting" as const })),
      ...(tracer.trace.length ? [{ cells: tracer.trace, colour, look: "draft" as const }] : []),
    ];
  }
</script>

<div class="frame">
  {#if world.clock?.phase === "countdown"}
    <StartCountdown ms={world.clock.endsAt! - performance.now()}>
      {#if world.status?.teams}<Teammates place={placeInPath()} crowd={world.status.players} />{/if}
    </StartCountdown>
  {:else if match.hasBoard}
    {const board = $derived(match.board!)}
    {const box = $derived(boxOfBoard(board))}
    {#key board.number}
      <div class="dealt"><Board {board} ribbons={ribbonsOn(board)} /></div>
    {/key}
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
          <svg viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true">
            <path d={centreLine(verdict.cells, box)} />
          </svg>
        {/if}
      {/key}
    {/if}
    <Cells {board} game={match} {tracer} />
    {#if !match.isRunning}
      <p class="banner">{t("Time’s up!")}</p>
    {:else if board.done}
      <p class="banner">{t("Board cleared!")} <small>{t("Here comes the next")}</small></p>
    {/if}
  {:else}
    <p class="banner">{t("Dealing…")}</p>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    width: min(100cqw, 80cqh);
    aspect-ratio: 4 / 5;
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
