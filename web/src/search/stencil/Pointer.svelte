<!-- @component Rings a cell, or points towards it from the edge of the map's clear part. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { arrow } from "../../ui/icons";
  import { clamp, widen, type Box, type Cell } from "../box";
  import { getMap } from "../map/overlays";
  import { centreOf, toScreen } from "../map/view";

  const LEAST_SIDE = 26;

  const { cell }: { cell: Cell } = $props();

  const { camera } = getMap();
  let clear = $state.raw<Box>();
  const target = $derived(toScreen(camera.view, centreOf(cell)));

  // Measuring the clear part in each frame would force a layout.
  $effect(() => {
    const observer = new ResizeObserver(() => {
      const { x, y, width, height } = camera.clearArea;
      clear = widen({ x, y, width, height }, -LEAST_SIDE / 4);
    });
    observer.observe(camera.clearing!);
    return () => observer.disconnect();
  });
</script>

{#if clear}
  {const x = $derived(clamp(target.x, clear.x, clear.x + clear.width))}
  {const y = $derived(clamp(target.y, clear.y, clear.y + clear.height))}
  {const isAway = $derived(Math.hypot(target.x - x, target.y - y) > camera.view.scale / 2)}
  <div
    class={["pointer", { away: isAway }]}
    data-cell={cell}
    style:width="{isAway ? 36 : Math.max(camera.view.scale, LEAST_SIDE)}px"
    style:transform={isAway
      ? `translate(${x}px, ${y}px) rotate(${Math.atan2(target.y - y, target.x - x)}rad)`
      : `translate(${target.x}px, ${target.y}px)`}
  >
    {#if isAway}<Icon path={arrow} />{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 3px solid var(--ink);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--paper);
    translate: -50% -50%;
    pointer-events: none;
    will-change: transform;
  }
  .away {
    background: var(--sun);
    color: var(--on-bright);
  }
</style>
