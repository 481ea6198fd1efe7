<!-- @component A ribbon with its letters, over the tiles. It matches those that tiles show. -->
<script lang="ts">
  import { boxAround, type Cell } from "../box";
  import { ribbonColour } from "../render/palette";
  import { LIP, lipColour, RIBBON_WIDTH, START_RADIUS, startColour } from "../render/ribbons";
  import Letters from "./Letters.svelte";
  import { centreLine, centres, getMap } from "./overlays";
  import Pin from "./Pin.svelte";

  interface Props {
    cells: readonly Cell[];
    /** `draft` is not a word yet, `picked` is outlined, `waiting` is faded, `new` flashes once. */
    look?: "draft" | "picked" | "waiting" | "new" | "plain";
  }

  const { cells, look = "picked" }: Props = $props();

  const { world } = getMap();
  const box = $derived(boxAround(cells));
  const points = $derived(centres(cells, box));
  const line = $derived(centreLine(cells, box));
  const colour = $derived(look === "draft" ? "#fffdf9" : ribbonColour(cells.length));
  const width = RIBBON_WIDTH * 100;
</script>

<Pin {box}>
  <svg class="ribbon {look}" viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true">
    {#if look === "new"}
      <path class="flash" d={line} stroke={colour} />
    {:else if look !== "plain"}
      <path class="outline" d={line} stroke-width={width + 14} />
      <path
        class="outline"
        d={line}
        stroke-width={width + 14}
        transform="translate(0 {LIP * 100})"
      />
    {/if}
    <path
      d={line}
      stroke={lipColour(colour)}
      stroke-width={width}
      transform="translate(0 {LIP * 100})"
    />
    <path d={line} stroke={colour} stroke-width={width} />
    <circle
      cx={points[0]![0]}
      cy={points[0]![1]}
      r={START_RADIUS * 100}
      fill={look === "draft" ? "#ffd45e" : startColour(colour)}
    />
    <Letters {points} word={world.grid!.spell(cells)} />
  </svg>
</Pin>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--on-bright);
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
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
