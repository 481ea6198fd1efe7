<script lang="ts">
  import { placeInPath } from "../../net/places";
  import { t } from "../../ui/text";
  import { isMatchOver } from "../room";
  import { extras } from "./extras.svelte";
  import Game from "./Game.svelte";
  import Header from "./Header.svelte";
  import { Player } from "./player.svelte";

  const roomId = placeInPath().id;

  const player = new Player(roomId);
  const { room, status } = $derived(player.live);
  const shut = $derived(status === "banned" || status === "locked" || status === "gone");
  const parts = $derived(extras.parts);

  const needsExtras = $derived(
    !!(player.ballot.counted || player.finished || room?.match || room?.isSecret) ||
      room?.info.chatOnly ||
      room?.info.nicknames ||
      (room?.info.wordsListed ?? 0) > 1 ||
      (room && player.isNamedAnew),
  );
  const isBetweenPlay = $derived(
    room?.match && (room.hold === "lobby" || (isMatchOver(room) && !player.live.showsLastWord)),
  );

  $effect(() => {
    // Nearly every hosted room needs them at once, so they load while its socket connects.
    const isLikely = roomId !== "main" && status === "connecting";
    if (shut || isLikely || (needsExtras && status === "online")) void extras.load();
  });
</script>

<div class="screen">
  <Header live={player.live} />
  {#if shut && parts}
    <parts.NoEntry {status} wasInside={!!room} />
  {:else if room && isBetweenPlay && parts}
    <parts.BetweenPlay {player} {room} />
  {:else if room}
    <Game {player} {room} />
  {:else}
    <main class="muted">{t("Joining the crowd…")}</main>
  {/if}
</div>
{#if parts}<parts.Overlays {player} />{/if}

<style>
  main {
    place-self: center;
    font-size: 1.25em;
  }
</style>
