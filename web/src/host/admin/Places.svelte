<script lang="ts" module>
  export function size(bytes: number): string {
    if (bytes < 1e5) return "under 0.1 MB";
    const [unit, name] = bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
    return `${number(Math.round((bytes / unit) * 10) / 10)} ${name}`;
  }
</script>

<script lang="ts">
  import type { Reply } from "../../net/api";
  import { nameOf, pagePath } from "../../net/places";
  import { ago, number } from "../../ui/format";

  const { places }: { places: Reply<"/api/operator">["places"] } = $props();
  const since = (time: string) => ago(Date.parse(time) / 1000);
</script>

<ul class="item-list">
  {#each places as place (pagePath(place))}
    {const name = $derived(nameOf(place, place.title))}
    <li>
      <p class="grow">
        <b>{name}</b>
        <small>
          {place.game === "wordle" ? "room" : "world"}
          {place.id}
          {#if place.id !== "main"}· made {since(place.created_at)}{/if}
          · {place.played_at ? `played ${since(place.played_at)}` : "no results yet"}
          · {size(place.size)}
          {#if place.reports}· <strong>
              {number(place.reports)} open {place.reports === 1 ? "report" : "reports"}
            </strong>{/if}
        </small>
      </p>
      <a class="button small" href="{pagePath(place)}/screen" aria-label="Watch {name}">Watch</a>
      <a class="button small" href="{pagePath(place)}/host" aria-label="Manage {name}">Manage</a>
    </li>
  {:else}
    <li class="muted">Nothing matches.</li>
  {/each}
</ul>

<style>
  li {
    flex-wrap: wrap;
  }
  p {
    flex-basis: 12em;
  }
</style>
