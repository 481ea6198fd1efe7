<script lang="ts">
  import { findHosted, forgetHosted } from "../net/hosted";
  import { GAMES, type Place } from "../net/places";
  import ErrorPage from "./ErrorPage.svelte";

  const { place }: { place: Place } = $props();

  // The key is forgotten only on request, since the server may be running on other data for a
  // while.
  function forget() {
    forgetHosted(place.game, place.id);
    location.assign("/");
  }
</script>

<ErrorPage title="No such {GAMES[place.game].noun}">
  <p>It has been deleted, or the link is mistyped.</p>
  <a class="button primary" href="/new?game={place.game}">Host a new game</a>
  {#if findHosted(place.game, place.id)}
    <button class="button" onclick={forget}>Remove it from my games</button>
  {/if}
</ErrorPage>
