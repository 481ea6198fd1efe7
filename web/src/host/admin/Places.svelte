<script lang="ts">
  import { GAMES, nameOf, pagePath, type Place } from "../../net/places";
  import { ago } from "../../ui/format";

  export interface Listed extends Place {
    title: string;
    created_at?: string;
  }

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
