<!-- @component A dashed rectangle over a box of any size. -->
<script lang="ts">
  import { widen, type Box } from "../box";
  import { getMap } from "./overlays";
  import Pin from "./Pin.svelte";
  import { boxOf } from "./view";

  const { box }: { box: Box } = $props();

  const { camera } = getMap();
  // The box is clipped, because browsers cannot lay out billions of pixels.
  const shown = $derived.by(() => {
    const screen = widen(boxOf(camera.view), 10 / camera.view.scale);
    const x = Math.max(box.x, screen.x);
    const y = Math.max(box.y, screen.y);
    const width = Math.min(box.x + box.width, screen.x + screen.width) - x;
    return { x, y, width, height: Math.min(box.y + box.height, screen.y + screen.height) - y };
  });
</script>

{#if shown.width > 0 && shown.height > 0}
  <Pin box={shown}><div class="area"></div></Pin>
{/if}

<style>
  .area {
    position: absolute;
    inset: -3px;
    border: 3px dashed var(--danger);
    border-radius: 6px;
    background: #ff7eb033;
  }
</style>
