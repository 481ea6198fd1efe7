<!-- @component The player's page, which shows the game or says why they cannot play. -->
<script lang="ts">
  import { GAMES, placeInPath } from "../net/places";
  import NoEntry, { NO_ENTRY_TEXTS } from "./controls/NoEntry.svelte";
  import Game from "./Game.svelte";
  import { cameraFromAddress } from "./play/address.svelte";
  import { Play } from "./play/play.svelte";
  import { World } from "./world/world.svelte";

  const world = new World(placeInPath().id);
  const play = new Play(world, cameraFromAddress(world.id));
</script>

<svelte:head>
  <title>{world.status?.title || GAMES.search.name} · Crowdwords</title>
</svelte:head>

{#if NO_ENTRY_TEXTS[world.connection]}
  <NoEntry {world} />
{:else}
  <Game {play} />
{/if}
