<!--
@component Holds its children over a box of the world, which they can fill or hang from.
It shows nothing while the box is off the screen, and lets the pointer through to the map.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { overlaps, widen, type Box } from "../box";
  import { getMap } from "./overlays";
  import { boxOf, toScreen } from "./view";

  const { box, children }: { box: Box; children: Snippet } = $props();

  const { camera } = getMap();
  const view = $derived(camera.view);
  const corner = $derived(toScreen(view, box));
</script>

{#if overlaps(box, widen(boxOf(view), 100 / view.scale))}
  <div
    style:transform="translate({corner.x}px, {corner.y}px)"
    style:width="{box.width * view.scale}px"
    style:height="{box.height * view.scale}px"
  >
    {@render children()}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  div > :global(svg) {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
