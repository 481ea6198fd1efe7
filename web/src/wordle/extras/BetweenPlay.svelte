<!-- @component A player's lobby, countdown and podium. -->
<script lang="ts">
  import OwnWords from "../../lesson/OwnWords.svelte";
  import { placeInPath } from "../../net/places";
  import { t } from "../../ui/text";
  import MatchScreen from "../MatchScreen.svelte";
  import type { Player } from "../play/player.svelte";
  import type { Room } from "../room";

  const { player, room }: { player: Player; room: Room } = $props();
</script>

<main>
  <MatchScreen {room}>
    {#if room.info.wordsListed}<OwnWords place={placeInPath()} crowd={room.players} />{/if}
    <button class="button small" onclick={() => player.live.showLastWord()}>
      {t("See the last word")}
    </button>
  </MatchScreen>
</main>

<style>
  main {
    min-height: 0;
  }
  button {
    justify-self: center;
  }
</style>
