<script lang="ts">
  import { cellsOf, pathOf } from "../search/paths";
  import { ribbonColour } from "../search/render/palette";
  import { count } from "../ui/format";
  import { HEIGHT, WIDTH, type GridExcerpt } from "./excerpt";

  /** WebKit draws no text whose font is under one unit. */
  const CELL = 100;

  const { excerpt }: { excerpt: GridExcerpt } = $props();

  const pointOf = (x: number, y: number) => `${x * CELL},${y * CELL}`;
  const ribbons = $derived(
    excerpt.claims.map((claim) => ({
      cells: cellsOf(pathOf(claim)).map(([x, y]) => pointOf(x - excerpt.x, y - excerpt.y)),
      colour: ribbonColour(claim.word.length),
    })),
  );
  const claimed = $derived(new Set(ribbons.flatMap(({ cells }) => cells)));
</script>

<svg
  viewBox="{-CELL / 2} {-CELL / 2} {WIDTH * CELL} {HEIGHT * CELL}"
  preserveAspectRatio="xMidYMid slice"
  role="img"
  aria-label="A corner of the grid, with {count(ribbons.length, 'found word')}"
>
  {#each ribbons as { cells, colour } (cells.join())}
    <polyline points={cells.join(" ")} pathLength="1" style:stroke={colour} />
  {/each}
  {#each excerpt.rows as row, y (y)}
    {#each [...row.toUpperCase()] as letter, x (x)}
      <text x={x * CELL} y={(y + 0.18) * CELL} class={{ claimed: claimed.has(pointOf(x, y)) }}>
        {letter}
      </text>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke-width: 74;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-dasharray: 1 2;
    animation: trace 0.7s ease-out;
  }
  text {
    fill: var(--muted);
    font-size: 52px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .claimed {
    fill: var(--on-bright);
    font-weight: 800;
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
