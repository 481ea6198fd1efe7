<!-- @component The world, with the host's tools over it: freeze, erase, and who found what. -->
<script lang="ts">
  import { cellBox } from "../../search/box";
  import Area from "../../search/map/Area.svelte";
  import { boxOf } from "../../search/map/view";
  import WorldMap from "../../search/map/WorldMap.svelte";
  import ZoomButtons from "../../search/map/ZoomButtons.svelte";
  import { visitEverything } from "../../search/play/travel";
  import { count } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { pause } from "../../ui/icons";
  import { eraser, expand, play } from "../icons";
  import CellDetails from "./CellDetails.svelte";
  import { wholeCells } from "./following";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const { world, camera } = $derived(hosted);
  const frozen = $derived(world.status?.frozen ?? false);
  let frame: HTMLElement;

  // On a phone the lists that point at the map are below it.
  $effect(() => {
    if (moderation.cell || moderation.area) frame.scrollIntoView({ block: "nearest" });
  });

  function setErasing(on: boolean) {
    moderation.isErasing = on;
    moderation.point();
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && setErasing(false)} />

<section class="card" aria-label="World" bind:this={frame}>
  <div class="cluster bar">
    <button class="button small" aria-pressed={frozen} onclick={() => hosted.freeze(!frozen)}>
      <Icon path={frozen ? play : pause} />
      {frozen ? "Unfreeze" : "Freeze"}
    </button>
    <button
      class="button small"
      aria-pressed={moderation.isErasing}
      onclick={() => setErasing(!moderation.isErasing)}
    >
      <Icon path={eraser} /> Eraser
    </button>
    <button class="button small" onclick={() => visitEverything(hosted)}>
      <Icon path={expand} /> See all
    </button>
    {#if world.status}
      {const { players, totals } = $derived(world.status)}
      <p class="hint">
        {#if frozen}<b>Frozen: nobody can claim.</b>{/if}
        {count(players, "player")} · {count(totals.words, "word")} found
      </p>
    {/if}
  </div>
  <div class="view">
    <WorldMap
      {world}
      {camera}
      ontap={(cell) => moderation.point({ cell })}
      onselect={moderation.isErasing ? (area) => moderation.point({ area }) : undefined}
    >
      {const marked = $derived(moderation.area ?? (moderation.cell && cellBox(moderation.cell)))}
      {#if marked}<Area box={marked} />{/if}
    </WorldMap>
    <div class="zoom"><ZoomButtons {camera} /></div>
    <div class="foot card panel cluster">
      {#if moderation.area}
        {const area = $derived(moderation.area)}
        <p class="grow">
          Erase every word that touches these {area.width} × {area.height} letters?
        </p>
        <button class="button small" onclick={() => moderation.point()}>Cancel</button>
        <button class="button small danger" onclick={() => moderation.eraseBox(area)}>Erase</button>
      {:else if moderation.cell}
        {#key moderation.cell}<CellDetails {hosted} {moderation} cell={moderation.cell} />{/key}
      {:else if moderation.isErasing}
        <p class="grow">Drag a rectangle over what should go.</p>
        <button
          class="button small"
          onclick={() => moderation.point({ area: wholeCells(boxOf(camera.view)) })}
        >
          Select all in view
        </button>
      {:else if moderation.latest?.id}
        {const { id, erased } = $derived(moderation.latest)}
        <p class="grow">{count(erased, "word")} erased.</p>
        <button class="button small" onclick={() => moderation.undo(id!)}>Undo</button>
      {:else}
        <p class="hint">Tap a word to see who found it.</p>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    grid-template-rows: auto minmax(min(25rem, 55vh), 1fr);
    overflow: hidden;
  }
  .bar {
    padding: 0.6em 0.75em 0.75em;
    border-bottom: 2px solid var(--line);
  }
  .bar p {
    margin-left: auto;
  }
  .view {
    position: relative;
  }
  .zoom {
    position: absolute;
    inset: 0.75em 0.75em auto auto;
  }
  .foot {
    position: absolute;
    inset: auto 0.5em 0.75em;
    width: fit-content;
    margin: auto;
    padding: 0.5em 0.9em 0.6em;
  }
  .foot :global(.grow) {
    flex-basis: auto;
  }
</style>
