<script lang="ts">
  import { placeInPath } from "../../net/places";
  import { extras } from "./extras.svelte";
  import Game from "./Game.svelte";
  import Header from "./Header.svelte";
  import { Player } from "./player.svelte";

  const roomId = placeInPath().id;

  const player = new Player(roomId);
  const { room, status } = $derived(player.live);
  const shut = $derived(status === "banned" || status === "locked" || status === "gone");
  const parts = $derived(extras.parts);

  $effect(() => {
    if (shut) void extras.load();
  });
</script>

<div class="screen">
  <Header live={player.live} />
  {#if shut && parts}
    <parts.NoEntry {status} wasInside={!!room} />
  {:else if room}
    <Game {player} {room} />
  {:else}
    <main class="muted">Joining the crowd…</main>
  {/if}
</div>
{#if parts}<parts.Overlays {player} />{/if}

<style>
  main {
    place-self: center;
    font-size: 1.25em;
  }
</style>
