<!-- @component The player's page in an endless world, which shows the game or says why they cannot play. -->
<script lang="ts">
  import NoEntry, { NO_ENTRY_TEXTS } from "./controls/NoEntry.svelte";
  import Game from "./Game.svelte";
  import { cameraFromAddress } from "./play/address.svelte";
  import { Play } from "./play/play.svelte";
  import type { World } from "./world/world.svelte";

  const { world }: { world: World } = $props();

  // svelte-ignore state_referenced_locally
  const play = new Play(world, cameraFromAddress(world.id));
</script>

{#if NO_ENTRY_TEXTS[world.connection]}
  <NoEntry {world} />
{:else}
  <Game {play} />
{/if}
