<!-- @component Shows a game's result where the keyboard was, until the next game starts. -->
<script lang="ts">
  import { changeAsHost, hostKeyOf } from "../../match/hosting.svelte";
  import { placeInPath } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import { share } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import { hasWon, isMatchOver, teamBoards, type Room } from "../room";
  import Answer from "./Answer.svelte";
  import { shareGrid } from "./grid";

  const { player, room }: { player: Player; room: Room } = $props();

  const place = placeInPath();
  const next = $derived.by(() => {
    if (isMatchOver(room))
      return room.match!.game < room.match!.games
        ? t("The host ended the match early.")
        : t("That was the last word of the match.");
    if (room.hold === "finished") return t("That was the last word of the list.");
    return room.hold === "none" ? t("Next word in a moment.") : t("The host starts the next word.");
  });
  const streak = $derived(teamBoards(room).length ? 0 : (room.ending?.record.streak ?? 0));
</script>

<section class={["card", { won: hasWon(room) }]} aria-label={t("Result")}>
  <Answer {room} me={player.identity?.id} />
  <div>
    {#if isMatchOver(room)}
      <button class="button small" onclick={player.live.sumUp}>{t("Podium")}</button>
    {:else if room.hold === "finished"}
      <button class="button small" onclick={() => extras.open("summary")}>{t("Summary")}</button>
    {:else if room.hold === "next" && hostKeyOf(place)}
      <button class="button small" onclick={() => changeAsHost(place, "/actions/next")}>
        {t("Next word")}
      </button>
    {/if}
    <button class="button small" onclick={() => extras.open("recap")}>{t("Recap")}</button>
    <button class="button small primary" onclick={() => shareGrid(room)}>
      <Icon path={share} />
      {t("Share")}
    </button>
  </div>
  <small>{streak > 1 ? t("{streak, number} wins in a row!", { streak }) : ""} {next}</small>
</section>

<style>
  section {
    display: grid;
    place-items: center;
    align-content: space-evenly;
    height: calc(100% - 6px);
    margin-inline: 0.4em;
    padding-inline: 0.5em;
    background: var(--bubble);
    font-size: min(1em, 4.2vw, 10.2cqh);
    animation: rise 0.4s var(--spring);
  }
  .won {
    border-color: var(--shadow);
    background: var(--mint);
    color: var(--on-bright);
  }
  div {
    display: flex;
    gap: 0.6em;
    font-size: 1.1em;
  }
  @keyframes rise {
    from {
      transform: scale(0.85);
    }
  }
</style>
