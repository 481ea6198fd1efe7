<!-- @component A few letters of a word search, with ribbons over the words that are found. -->
<script lang="ts">
  import { inkColour, onInk } from "../search/render/palette";
  import type { Picture } from "./samples";

  /** WebKit draws no text whose font is under one unit. */
  const CELL = 100;

  /** Without a `label`, it is a decoration. */
  const { rows, paths, inks, label }: Picture & { label?: string } = $props();

  const pointOf = (x: number, y: number) => `${x * CELL},${y * CELL}`;
  const inkAt = (n: number) => inks?.[n] ?? paths[n]!.length;
  const ribbons = $derived(paths.map((cells) => cells.map(([x, y]) => pointOf(x, y))));
  const claimed = $derived(
    new Map(ribbons.flatMap((cells, n) => cells.map((point) => [point, onInk(inkAt(n))]))),
  );
</script>

<svg
  viewBox="{-CELL * 0.7} {-CELL * 0.7} {(rows[0]!.length + 0.4) * CELL} {(rows.length + 0.4) *
    CELL}"
  preserveAspectRatio="xMidYMid meet"
  role="img"
  aria-label={label}
  aria-hidden={!label}
>
  {#each ribbons as cells, n (cells.join())}
    <polyline points={cells.join(" ")} pathLength="1" style:stroke={inkColour(inkAt(n))} />
  {/each}
  {#each rows as row, y (y)}
    {#each [...row.toUpperCase()] as letter, x (x)}
      <text
        x={x * CELL}
        y={(y + 0.18) * CELL}
        class={{ claimed: claimed.has(pointOf(x, y)) }}
        style:fill={claimed.get(pointOf(x, y))}
      >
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
    font-weight: 800;
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
