<!-- @component A ribbon and its letters within an SVG that covers `box`. It matches the tiles'. -->
<script lang="ts" module>
  /** `draft` is not a word yet, `picked` is outlined, `waiting` is faded, `new` flashes once. */
  export type Look = "draft" | "picked" | "waiting" | "new" | "plain";
</script>

<script lang="ts">
  import type { Box, Cell } from "../box";
  import { onColour } from "../render/palette";
  import {
    LIP,
    lipColour,
    lipStroke,
    RIBBON_WIDTH,
    START_RADIUS,
    startColour,
  } from "../render/ribbons";
  import Letters from "./Letters.svelte";
  import { centreLine, centres } from "./overlays";

  interface Props {
    cells: readonly Cell[];
    box: Box;
    word: string;
    /** Written as `#rrggbb`. */
    colour: string;
    /** A path on a 24 x 24 grid, which is repeated between the letters. */
    emblem?: string;
    look?: Look;
  }

  const { cells, box, word, colour: given, emblem, look = "plain" }: Props = $props();

  const points = $derived(centres(cells, box));
  const line = $derived(centreLine(cells, box));
  const colour = $derived(look === "draft" ? "#fffdf9" : given);
  const lip = $derived(lipStroke(colour));
  const width = RIBBON_WIDTH * 100;
</script>

<g class="ribbon {look}" color={onColour(colour)}>
  {#if look === "new"}
    <path class="flash" d={line} stroke={colour} />
  {:else if look !== "plain"}
    <path class="outline" d={line} stroke-width={width + 14} />
    <path class="outline" d={line} stroke-width={width + 14} transform="translate(0 {LIP * 100})" />
  {/if}
  <path
    d={line}
    stroke={lipColour(colour)}
    stroke-width={lip.width * 100}
    transform="translate(0 {lip.drop * 100})"
  />
  <path d={line} stroke={colour} stroke-width={width} />
  <circle
    cx={points[0]![0]}
    cy={points[0]![1]}
    r={START_RADIUS * 100}
    fill={look === "draft" ? "#ffd45e" : startColour(colour)}
  />
  {#each emblem ? points.slice(1) : [] as [x, y], n (n)}
    {const [i, j] = $derived(points[n]!)}
    <path
      class="emblem"
      d={emblem}
      transform="translate({(x + i) / 2} {(y + j) / 2}) scale(1.25) translate(-12 -12)"
    />
  {/each}
  <Letters {points} {word} />
</g>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .emblem {
    fill: currentColor;
    opacity: 0.4;
  }
  .outline {
    stroke: var(--ink);
  }
  .draft .outline {
    stroke: var(--edge);
  }
  .waiting {
    opacity: 0.7;
  }
  .flash {
    opacity: 0;
    animation: flash 0.8s ease-out;
  }
  @keyframes flash {
    from {
      opacity: 0.9;
      stroke-width: 80;
    }
    to {
      stroke-width: 210;
    }
  }
</style>
