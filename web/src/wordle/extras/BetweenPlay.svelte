<!-- @component A player's lobby, countdown and podium. -->
<script lang="ts">
  import OwnWords from "../../lesson/OwnWords.svelte";
  import { placeInPath } from "../../net/places";
  import SoundSwitch from "../../match/SoundSwitch.svelte";
  import { t } from "../../ui/text";
  import MatchScreen from "../MatchScreen.svelte";
  import type { Player } from "../play/player.svelte";
  import type { Room } from "../room";

  const { player, room }: { player: Player; room: Room } = $props();
</script>

<main>
  <MatchScreen {room}>
    {#snippet inLobby()}<p>{t("Sound")} <SoundSwitch /></p>{/snippet}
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
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-bottom: -0.5em;
  }
  button {
    justify-self: center;
  }
</style>
