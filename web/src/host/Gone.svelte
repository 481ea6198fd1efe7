<script lang="ts">
  import { findHosted, forgetHosted } from "../net/hosted";
  import { GAMES, type Place } from "../net/places";
  import ErrorPage from "./ErrorPage.svelte";

  const { place, wasOpen }: { place: Place; wasOpen: boolean } = $props();

  const isHosted = $derived(findHosted(place.game, place.id) !== undefined);

  // The key is forgotten only on request, since the server may be running on other data for a
  // while.
  function forget() {
    forgetHosted(place.game, place.id);
    location.assign("/");
  }
</script>

<ErrorPage title="No such {GAMES[place.game].noun}">
  <p>It has been deleted{wasOpen || isHosted ? "" : ", or the link is mistyped"}.</p>
  <a class="button primary" href="/new?game={place.game}">Host a new game</a>
  {#if isHosted}
    <button class="button" onclick={forget}>Remove it from my games</button>
  {/if}
</ErrorPage>
