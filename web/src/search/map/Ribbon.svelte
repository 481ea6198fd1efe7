<!-- @component A ribbon with its letters, over the tiles. -->
<script lang="ts">
  import { boxAround, type Cell } from "../box";
  import { ribbonColour } from "../render/palette";
  import { getMap } from "./overlays";
  import Pin from "./Pin.svelte";
  import RibbonShape, { type Look } from "./RibbonShape.svelte";

  const { cells, look = "picked" }: { cells: readonly Cell[]; look?: Look } = $props();

  const { world } = getMap();
  const box = $derived(boxAround(cells));
</script>

<Pin {box}>
  <svg viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true">
    <RibbonShape
      {cells}
      {box}
      {look}
      word={world.grid!.spell(cells)}
      colour={ribbonColour(cells.length)}
    />
  </svg>
</Pin>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
