<!-- @component A ribbon with its letters, over the tiles. -->
<script lang="ts">
  import { boxAround, type Cell } from "../box";
  import { inkColour, ribbonColour } from "../render/palette";
  import { getMap } from "./overlays";
  import Pin from "./Pin.svelte";
  import RibbonShape, { type Look } from "./RibbonShape.svelte";

  interface Props {
    cells: readonly Cell[];
    ink?: number;
    look?: Look;
  }

  const { cells, ink, look = "picked" }: Props = $props();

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
      colour={ink ? inkColour(ink) : ribbonColour(cells.length)}
    />
  </svg>
</Pin>
