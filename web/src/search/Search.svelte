<!-- @component The player's page. -->
<script lang="ts">
  import { GAMES, placeInPath } from "../net/places";
  import ByMode from "./ByMode.svelte";
  import { World } from "./world/world.svelte";

  const world = new World(placeInPath().id);
</script>

<svelte:head>
  <title>{world.status?.title || GAMES.search.name} · Crowdwords</title>
</svelte:head>

<ByMode
  {world}
  endless={() => import("./Endless.svelte")}
  match={() => import("./match/MatchPage.svelte")}
  given={{ world }}
/>
