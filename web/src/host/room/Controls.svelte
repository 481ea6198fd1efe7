<!-- @component The host's buttons for a room. Each keeps its position, so that none moves under a finger. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { check, pause } from "../../ui/icons";
  import { t } from "../../ui/text";
  import type { Room } from "../../wordle/room";
  import Confirm from "../console/Confirm.svelte";
  import EndNow from "../console/EndNow.svelte";
  import { bulb, skip } from "../icons";
  import { act, type RoomHost } from "./room-host";
  import { clueStep, nextStep, pauseStep } from "./steps";

  interface Props {
    host: RoomHost;
    room: Room;
    hasClues: boolean;
    isRevealing: boolean;
  }

  const { host, room, hasClues, isRevealing }: Props = $props();

  const next = $derived(nextStep(room, isRevealing, host.view.value?.list_waits));
  /** The confirmation is dropped if the game ends meanwhile. */
  let gameToSkip = $state<number>();
</script>

<div class="cluster controls" role="group" aria-label={t("Controls")} tabindex="-1">
  <button class="button primary" disabled={!next} onclick={() => next && act(host, next.action)}>
    <Icon path={next?.icon ?? check} />
    {next?.label ?? t("Close the vote")}
  </button>
  {#if hasClues}
    <button class="button" disabled={!clueStep(room, hasClues)} onclick={() => act(host, "clue")}>
      <Icon path={bulb} />
      {t("Clue")}
    </button>
  {/if}
  <button class="button" disabled={!pauseStep(room)} onclick={() => act(host, "pause")}>
    <Icon path={pause} />
    {t("Pause")}
  </button>
  <button
    class="button"
    disabled={room.hold === "lobby" || room.ending !== undefined}
    onclick={() => (gameToSkip = room.game)}
  >
    <Icon path={skip} />
    {t("Skip")}
  </button>
  {#if room.match?.games}
    {const { phase, number } = $derived(room.match)}
    <EndNow
      match={phase === "countdown" || phase === "play" ? number : undefined}
      effect={t("The words that are over decide the podium. A word in play earns no points.")}
      onend={() => act(host, "end")}
    />
  {/if}
</div>

{#if gameToSkip === room.game && !room.ending}
  <Confirm
    title={t("Skip this word?")}
    action={t("Skip it")}
    onconfirm={() => act(host, "skip")}
    onclose={() => (gameToSkip = undefined)}
  >
    {t("The board is cleared for a new word. A skipped word counts as neither a win nor a loss.")}
  </Confirm>
{/if}
