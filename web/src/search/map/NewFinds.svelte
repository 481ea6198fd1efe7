<!-- @component Flashes words as they are claimed, which also shows them before their tiles do. -->
<script lang="ts">
  import { boxAround, overlaps, type Cell } from "../box";
  import { cellsOf } from "../paths";
  import { getMap } from "./overlays";
  import Ribbon from "./Ribbon.svelte";
  import { boxOf } from "./view";

  const SHOWN_MS = 800;
  const AT_ONCE = 8;
  const MIN_SCALE = 6;

  const { world, camera } = getMap();
  let arrivals = $state.raw<Cell[][]>([]);

  $effect(() =>
    world.chunks.added.on((path) => {
      if (arrivals.length >= AT_ONCE || camera.view.scale < MIN_SCALE) return;
      const cells = cellsOf(path);
      if (!overlaps(boxAround(cells), boxOf(camera.view))) return;
      arrivals = [...arrivals, cells];
      setTimeout(() => (arrivals = arrivals.slice(1)), SHOWN_MS);
    }),
  );
</script>

{#each arrivals as cells (cells)}
  <Ribbon {cells} look="new" />
{/each}
