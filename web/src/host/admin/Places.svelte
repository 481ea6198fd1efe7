<script lang="ts">
  import type { Reply } from "../../net/api";
  import { GAMES, nameOf, pagePath } from "../../net/places";
  import { ago } from "../../ui/format";

  type Created = Reply<"/api/operator">["places"][number];
  /** The public games are listed without a creation time. */
  export type Listed = Omit<Created, "created_at"> & Partial<Created>;

  const { places }: { places: Listed[] } = $props();
</script>

<ul class="item-list">
  {#each places as place (pagePath(place))}
    {const name = $derived(nameOf(place, place.title))}
    <li>
      <p class="grow">
        <b>{name}</b>
        <small>
          {GAMES[place.game].noun}
          {place.id}
          {#if place.created_at}· {ago(Date.parse(place.created_at) / 1000)}{/if}
        </small>
      </p>
      <a class="button small" href="{pagePath(place)}/screen" aria-label="Watch {name}">Watch</a>
      <a class="button small" href="{pagePath(place)}/host" aria-label="Manage {name}">Manage</a>
    </li>
  {:else}
    <li class="muted">Nothing matches.</li>
  {/each}
</ul>
