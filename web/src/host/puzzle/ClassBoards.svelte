<!-- @component Every pupil's board side by side, filling with colour and showing no letter. -->
<script lang="ts">
  import TeamBadge from "../../match/TeamBadge.svelte";
  import { centreLine } from "../../search/map/overlays";
  import { fitBoards } from "../../search/match/fit";
  import { cellsOf, pathOf } from "../../search/paths";
  import { colourAt } from "../../search/puzzle/puzzle.svelte";
  import { t } from "../../ui/text";
  import type { Pupil } from "./pupils.svelte";

  /** A board, its bar, its name and the gap around them, in units of a tenth of a board. */
  const CARD = [11.5, 15.5] as const;
  const LARGEST_UNIT_PX = 22;

  /** There are no `pupils` to show without the host's key. */
  const { pupils }: { pupils?: Pupil[] } = $props();

  let width = $state(0);
  let height = $state(0);
  const { columns, cell } = $derived(fitBoards(pupils?.length ?? 0, width, height, CARD));
  const finished = $derived(pupils?.filter(({ found, total }) => found === total).length ?? 0);
  const longestPart = (name: string) => Math.max(...name.split(" ").map((part) => part.length));
</script>

<div class="class">
  {#if !pupils}
    <p class="backed">{t("Open this screen from the host’s console to see everyone’s boards.")}</p>
  {:else if pupils.length}
    <p class="backed">
      {t("{finished, number} of {count, plural, one {# pupil} other {# pupils}} finished", {
        finished,
        count: pupils.length,
      })}
    </p>
  {:else}
    <p class="backed">{t("Each pupil’s board appears here as they join.")}</p>
  {/if}
  <div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
    <ul
      class="plain-list"
      aria-label={t("Boards")}
      style:--unit="{Math.min(cell, LARGEST_UNIT_PX)}px"
      style:--columns={columns}
    >
      {#each pupils ?? [] as { id, name, team, found, total, ribbons, ...size } (id)}
        {const box = $derived({ x: 0, y: 0, width: size.width, height: size.height })}
        <li class={{ finished: found === total }}>
          <svg viewBox="-20 -20 {box.width * 100 + 40} {box.height * 100 + 40}" aria-hidden="true">
            {#each ribbons as ribbon, n (`${ribbon.x},${ribbon.y}`)}
              <path d={centreLine(cellsOf(pathOf(ribbon)), box)} stroke={colourAt(n)} />
            {/each}
          </svg>
          <i style:--share={found / total}></i>
          <span class="name" translate="no" style:--letters={longestPart(name)}>
            <TeamBadge {team} />{name}
          </span>
          <span class="sr-only">
            {t("{found, number} of {total, number} found", { found, total })}
          </span>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .class {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
  }
  p {
    font-size: 1.1em;
    font-weight: 750;
    text-align: center;
  }
  .frame {
    position: relative;
  }
  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    width: calc(var(--columns) * var(--unit) * 11.5 + 1px);
    margin: auto;
  }
  li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    width: calc(var(--unit) * 10.7);
    height: calc(var(--unit) * 14.7);
    margin: calc(var(--unit) * 0.4);
    overflow: hidden;
    border-radius: var(--unit);
    background: var(--card);
    box-shadow: 0 0 0 clamp(1px, var(--unit) * 0.15, 3px) var(--edge);
  }
  svg {
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 80;
  }
  i {
    height: calc(var(--unit) * 0.8);
    background: linear-gradient(var(--correct) 0 0) 0 / calc(var(--share) * 100%) no-repeat
      var(--line);
    transition: background-size 0.4s;
  }
  .name {
    align-content: safe center;
    height: calc(var(--unit) * 4);
    padding: 0 0.1em;
    overflow: hidden;
    /* A long name is set smaller, so that it is not broken in the middle. */
    font-size: calc(var(--unit) * clamp(1.1, 16 / var(--letters), 1.8));
    font-weight: 750;
    line-height: 1.08;
    text-align: center;
  }
  .finished .name {
    background: var(--mint);
    color: var(--on-bright);
  }
</style>
