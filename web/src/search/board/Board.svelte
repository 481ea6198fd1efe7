<!-- @component A picture of a board and its ribbons, as wide as its parent. -->
<script lang="ts" module>
  import type { Cell } from "../box";
  import type { Look } from "../map/RibbonShape.svelte";

  export interface BoardRibbon {
    cells: readonly Cell[];
    colour: string;
    emblem?: string;
    look?: Look;
  }
</script>

<script lang="ts">
  import Letters from "../map/Letters.svelte";
  import { centreLine, centres } from "../map/overlays";
  import RibbonShape from "../map/RibbonShape.svelte";
  import { boxOfBoard, rowsOfCells, spell, type BoardLetters } from "./letters";

  interface Props {
    board: BoardLetters;
    ribbons: BoardRibbon[];
    /** A board that is too small to read shows only its colours. */
    tiny?: boolean;
  }

  const { board, ribbons, tiny }: Props = $props();

  const box = $derived(boxOfBoard(board));
</script>

<svg viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true" {...{ translate: "no" }}>
  {#if tiny}
    {#each ribbons as { cells, colour, emblem }, n (n)}
      <path d={centreLine(cells, box)} stroke={colour} />
      {#if emblem}
        {const [x, y] = $derived(centres(cells, box)[1]!)}
        <path class="emblem" d={emblem} transform="translate({x - 48} {y - 48}) scale(4)" />
      {/if}
    {/each}
  {:else}
    <Letters points={centres(rowsOfCells(board).flat(), box)} word={board.rows.join("")} />
    {#each ribbons as ribbon (`${ribbon.cells[0]} ${ribbon.look}`)}
      <RibbonShape {...ribbon} {box} word={spell(board, ribbon.cells)} />
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    pointer-events: none;
    user-select: none;
  }
  path {
    fill: none;
    stroke-linecap: square;
    stroke-width: 100;
  }
  .emblem {
    fill: var(--on-bright);
    opacity: 0.55;
  }
</style>
