<!-- @component Flashes words as they are claimed, which also shows them before their tiles do. -->
<script lang="ts">
  import { boxAround, overlaps } from "../box";
  import { cellsOf, type Path } from "../paths";
  import { getMap } from "./overlays";
  import Ribbon from "./Ribbon.svelte";
  import { boxOf } from "./view";

  const SHOWN_MS = 800;
  const AT_ONCE = 8;
  const MIN_SCALE = 6;

  const { world, camera } = getMap();
  let arrivals = $state.raw<Path[]>([]);

  $effect(() =>
    world.chunks.added.on((path) => {
      if (arrivals.length >= AT_ONCE || camera.view.scale < MIN_SCALE) return;
      if (!overlaps(boxAround(cellsOf(path)), boxOf(camera.view))) return;
      arrivals = [...arrivals, path];
      setTimeout(() => (arrivals = arrivals.slice(1)), SHOWN_MS);
    }),
  );
</script>

{#each arrivals as path (path)}
  <Ribbon cells={cellsOf(path)} ink={path.ink} look="new" />
{/each}
