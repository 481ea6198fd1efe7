<script lang="ts">
  import { nameOf, placeInPath } from "../../net/places";
  import { chart } from "../../ui/icons";
  import { announce } from "../../ui/notices.svelte";
  import ListSummary from "../../wordle/ListSummary.svelte";
  import { LiveRoom } from "../../wordle/live.svelte";
  import { news } from "../../wordle/wording";
  import { invitationTo } from "../host.svelte";
  import Screen from "../screen/Screen.svelte";
  import { fitText } from "./fit";
  import Lobby from "./Lobby.svelte";
  import { act, hostOfRoom } from "./room-host";
  import Stage from "./Stage.svelte";
  import { clueStep, nextStep, pauseStep, type Step } from "./steps";
  import { factsOf, isChatDown } from "./wording";

  const LAST_ANSWER_MS = 12_000;

  const place = placeInPath();
  /** A list's last answer is shown for this long before the summary. */
  let isLastAnswerShown = $state(false);
  const live = new LiveRoom(place.id, {
    spectator: true,
    onmessage(_, room, before) {
      news(before, room).forEach(announce);
      if (before && !before.ending && room.hold === "finished") isLastAnswerShown = true;
    },
  });
  const host = hostOfRoom(
    place,
    () => live.room,
    () => live.room?.hold === "lobby" || !!live.room?.info.channel,
  );
  const invitation = invitationTo(place);
  const room = $derived(live.room);

  const sumUp = () => (isLastAnswerShown = false);
  $effect(() => {
    const timer = isLastAnswerShown ? setTimeout(sumUp, LAST_ANSWER_MS) : undefined;
    return () => clearTimeout(timer);
  });

  const command = (key: string, step?: Step) =>
    step && { ...step, key, run: () => act(host, step.action) };

  const commands = $derived.by(() => {
    if (!room) return [];
    if (room.hold === "finished") {
      if (live.isRevealing) return [];
      const summary = { label: "Summary", icon: chart, key: "Space", run: sumUp };
      // This step is not on Space, which the host may by now press from habit.
      return [isLastAnswerShown ? summary : command("R", nextStep(room))];
    }
    const next = command("Space", nextStep(room, live.isRevealing));
    return [
      next && room.hold === "paused" ? { ...next, otherKey: "P" } : next,
      command("C", clueStep(room, host.view.value?.has_clues ?? false)),
      command("P", pauseStep(room)),
    ];
  });
</script>

<Screen
  {host}
  title={nameOf(place, room?.info.title)}
  status={live.status}
  {commands}
  facts={[
    ...(isChatDown(host.view.value) ? ["⚠ Twitch chat is not connected"] : []),
    ...(room && room.hold !== "lobby" ? factsOf(room) : []),
  ]}
>
  {#if room?.hold === "lobby"}
    <Lobby {room} invitation={invitation.value} players={host.view.value?.players ?? []} />
  {:else if room?.hold === "finished" && !isLastAnswerShown}
    <div class="summary">
      <div class="backed" {@attach fitText}><ListSummary id={place.id} {room} /></div>
    </div>
  {:else if room}
    <Stage {room} invitation={invitation.value} />
  {/if}
</Screen>

<style>
  .summary {
    display: grid;
    align-content: center;
    font-size: 1.45rem;
  }
</style>
