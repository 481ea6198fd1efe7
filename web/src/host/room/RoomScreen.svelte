<script lang="ts">
  import { nameOf, placeInPath } from "../../net/places";
  import { chart } from "../../ui/icons";
  import { announce } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import ListSummary from "../../wordle/ListSummary.svelte";
  import { LiveRoom } from "../../wordle/live.svelte";
  import MatchScreen from "../../wordle/MatchScreen.svelte";
  import { isMatchOver } from "../../wordle/room";
  import SkippedWord from "../../wordle/SkippedWord.svelte";
  import Sounds from "../../wordle/Sounds.svelte";
  import { news } from "../../wordle/wording";
  import { invitationTo } from "../host.svelte";
  import { isDown } from "../overlay/news.svelte";
  import Screen from "../screen/Screen.svelte";
  import { fitText } from "./fit";
  import HowToJoin from "./HowToJoin.svelte";
  import { act, hostOfRoom } from "./room-host";
  import Stage from "./Stage.svelte";
  import { clueStep, nextStep, pauseStep, type Step } from "./steps";
  import { factsOf } from "./wording";

  const place = placeInPath();
  const live = new LiveRoom(place.id, {
    spectator: true,
    onmessage: (_, room, before) => news(before, room).forEach(announce),
  });
  const host = hostOfRoom(place, () => live.room, {
    showsPlayers: () =>
      ["lobby", "finished"].includes(live.room?.hold ?? "") || !!live.room?.info.channel,
    showsVotes: false,
  });
  const invitation = invitationTo(place);
  const room = $derived(live.room);

  const command = (key: string, step?: Step) =>
    step && { ...step, key, run: () => act(host, step.action) };

  const commands = $derived.by(() => {
    if (!room) return [];
    if (room.hold === "finished") {
      if (live.isRevealing) return [];
      const label = isMatchOver(room) ? t("Podium") : t("Summary");
      const summary = { label, icon: chart, key: "Space", run: live.sumUp };
      // This step is not on Space, which the host may by now press from habit.
      return [
        live.showsLastWord
          ? summary
          : command("R", nextStep(room, false, host.view.value?.list_waits)),
      ];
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
    ...(isDown(host.view.value?.chat_status) ? [`⚠ ${t("Twitch chat is not connected")}`] : []),
    ...(room && room.hold !== "lobby" ? factsOf(room) : []),
  ]}
>
  {#if room && (room.hold === "lobby" || (isMatchOver(room) && !live.showsLastWord))}
    <MatchScreen {room} big names={host.view.value?.players.map(({ name }) => name)}>
      {#snippet inLobby()}<HowToJoin info={room.info} length={room.length} />{/snippet}
    </MatchScreen>
  {:else if room?.hold === "finished" && !live.showsLastWord}
    <div class="summary">
      <div class="backed" {@attach fitText}><ListSummary id={place.id} {room} big /></div>
    </div>
  {:else if room}
    <Stage {room} isRevealing={live.isRevealing} invitation={invitation.value} />
  {/if}
</Screen>
<Sounds {live} />
{#if room}<SkippedWord {room} />{/if}

<style>
  .summary {
    display: grid;
    align-content: center;
    font-size: 1.45rem;
  }
</style>
