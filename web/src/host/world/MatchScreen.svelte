<!-- @component The big screen of a world that plays matches or puzzles. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Lobby from "../../match/Lobby.svelte";
  import Podium from "../../match/Podium.svelte";
  import { playSound } from "../../match/sound.svelte";
  import Standings from "../../match/Standings.svelte";
  import StartCountdown from "../../match/StartCountdown.svelte";
  import { nameOf } from "../../net/places";
  import Clock from "../../search/match/Clock.svelte";
  import {
    followBoards,
    followClock,
    followScoring,
    stageOf,
  } from "../../search/match/following.svelte";
  import { colourOf } from "../../search/match/colours";
  import Missed from "../../search/match/Missed.svelte";
  import Rules from "../../search/match/Rules.svelte";
  import Territory from "../../search/match/Territory.svelte";
  import { t } from "../../ui/text";
  import { invitationTo } from "../host.svelte";
  import { play } from "../icons";
  import ClassBoards from "../puzzle/ClassBoards.svelte";
  import { followPupils } from "../puzzle/pupils.svelte";
  import Join from "../screen/Join.svelte";
  import Screen from "../screen/Screen.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import MatchChecklist from "./MatchChecklist.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const { place, host, world } = hosted;
  const invitation = invitationTo(place);
  const boards = world.status?.puzzle ? () => [] : followBoards(world);
  const pupils = world.status?.puzzle ? followPupils(hosted) : undefined;
  const secondsLeft = followClock(world);
  const scoring = followScoring(world);
  const { status, clock } = $derived(world);
  const phase = $derived(clock?.phase);
  const canJoin = $derived(!status?.locked && !hosted.hidesCode);

  /** Without teams, colours stand for players, who can be named while they all share a board. */
  const shared = $derived(
    !status?.teams && boards().every(({ group }) => group === boards()[0]!.group)
      ? boards().at(-1)
      : undefined,
  );

  const commands = $derived([
    phase === "lobby"
      ? { label: t("Start"), icon: play, key: "Space", run: () => hosted.act("start") }
      : undefined,
    phase === "podium"
      ? {
          label: pupils ? t("Play again") : t("Rematch"),
          icon: play,
          key: "R",
          run: () => hosted.act("rematch"),
        }
      : undefined,
  ]);

  let heard = Infinity;
  $effect(() => {
    const words = status?.totals.words ?? Infinity;
    if (words > heard && phase === "play") playSound("find");
    heard = words;
  });
</script>

<Screen
  {host}
  title={nameOf(place, status?.title || t("Word Search"))}
  status={world.connection}
  {commands}
  facts={status && phase !== "lobby"
    ? [t("{count, plural, one {# player} other {# players}}", { count: status.players })]
    : []}
>
  {#if status && clock}
    {#if phase === "lobby"}
      <Lobby
        {place}
        version="{status.names_version}/{status.players}"
        teams={status.teams}
        crowd={status.players}
        hideCode={hosted.hidesCode}
        big
      >
        <Rules seconds={clock.seconds} puzzle={status.puzzle} />
      </Lobby>
    {:else if phase === "countdown"}
      <StartCountdown ms={clock.endsAt! - performance.now()} />
    {:else if phase === "podium"}
      <div class="over">
        <Podium {place} version={stageOf(world)} big />
        {#if !pupils}<div class="backed"><Missed {world} big /></div>{/if}
      </div>
    {:else}
      <div class="stage">
        <div class="over">
          {#if pupils}
            <ClassBoards pupils={pupils()} />
          {:else}
            <Territory boards={boards()} />
            <MatchChecklist {world} boards={boards()} most={20} />
          {/if}
          {#if shared}
            <ul class="legend plain-list" aria-label={t("Colours")}>
              {#each shared.players as player, n (n)}
                <li translate="no" style:background={colourOf(shared, player)}>{player.name}</li>
              {/each}
            </ul>
          {/if}
        </div>
        <div class="side">
          {#if status.puzzle?.homework}
            <div></div>
          {:else}
            <div class="clock backed"><Clock seconds={secondsLeft() ?? clock.seconds} /></div>
          {/if}
          <div class="standings backed">
            <Standings {place} version={scoring()} limit={(canJoin ? 8 : 10) - status.teams} big />
          </div>
          {#if invitation.value && canJoin}<Join invitation={invitation.value} />{/if}
        </div>
      </div>
    {/if}
  {/if}
</Screen>

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(16rem, 36%);
    gap: 1.2rem;
  }
  .over {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
  }
  .legend li {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    color: var(--on-bright);
    font-weight: 750;
  }
  .side {
    --qr: 5rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
  }
  .clock {
    font-size: 3.2rem;
  }
  .standings {
    overflow: hidden;
  }
  @media (orientation: portrait) {
    .stage {
      grid-template: minmax(0, 1fr) 26rem / minmax(0, 1fr);
    }
  }
</style>
