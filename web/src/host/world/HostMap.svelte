<!-- @component The world, with the host's tools over it: pause, erase, and who found what. -->
<script lang="ts">
  import { cellBox } from "../../search/box";
  import Area from "../../search/map/Area.svelte";
  import { boxOf } from "../../search/map/view";
  import WorldMap from "../../search/map/WorldMap.svelte";
  import ZoomButtons from "../../search/map/ZoomButtons.svelte";
  import { visitEverything } from "../../search/play/travel";
  import Icon from "../../ui/Icon.svelte";
  import { pause } from "../../ui/icons";
  import { t } from "../../ui/text";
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

<section class="card" aria-label={t("World")} bind:this={frame}>
  <div class="cluster bar">
    <button class="button small" onclick={() => hosted.freeze(!frozen)}>
      <Icon path={frozen ? play : pause} />
      {frozen ? t("Resume") : t("Pause")}
    </button>
    <button
      class="button small"
      aria-pressed={moderation.isErasing}
      onclick={() => setErasing(!moderation.isErasing)}
    >
      <Icon path={eraser} />
      {t("Eraser")}
    </button>
    <button class="button small" onclick={() => visitEverything(hosted)}>
      <Icon path={expand} />
      {t("See all")}
    </button>
    {#if world.status}
      {const { players, totals } = $derived(world.status)}
      <p class="hint">
        {#if frozen}<b>{t("Paused by the host")}</b> ·{/if}
        {t("{count, plural, one {# player} other {# players}}", { count: players })} · {t(
          "{count, plural, one {# word found} other {# words found}}",
          { count: totals.words },
        )}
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
          {t("Erase every word that touches these {width} × {height} letters?", {
            width: area.width,
            height: area.height,
          })}
        </p>
        <button class="button small" onclick={() => moderation.point()}>{t("Cancel")}</button>
        <button class="button small danger" onclick={() => moderation.eraseBox(area)}>
          {t("Erase")}
        </button>
      {:else if moderation.cell}
        {#key moderation.cell}<CellDetails {hosted} {moderation} cell={moderation.cell} />{/key}
      {:else if moderation.isErasing}
        <p class="grow">{t("Drag a rectangle over what should go.")}</p>
        <button
          class="button small"
          onclick={() => moderation.point({ area: wholeCells(boxOf(camera.view)) })}
        >
          {t("Select all in view")}
        </button>
      {:else if moderation.latest?.id}
        {const { id, erased } = $derived(moderation.latest)}
        <p class="grow">
          {t("{count, plural, one {# word erased.} other {# words erased.}}", { count: erased })}
        </p>
        <button class="button small" onclick={() => moderation.undo(id!)}>{t("Undo")}</button>
      {:else}
        <p class="hint">{t("Tap a word to see who found it.")}</p>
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
