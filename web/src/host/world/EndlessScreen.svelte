<script lang="ts">
  import { untrack } from "svelte";
  import { nameOf } from "../../net/places";
  import { replay } from "../../search/icons";
  import Summary from "../../search/panels/Summary.svelte";
  import TimelapseSheet from "../../search/timelapse/TimelapseSheet.svelte";
  import { followLeaders } from "../../search/world/leaders";
  import Icon from "../../ui/Icon.svelte";
  import { pause } from "../../ui/icons";
  import { t } from "../../ui/text";
  import Confetti from "../../wordle/Confetti.svelte";
  import { invitationTo } from "../host.svelte";
  import { bulb, lock, play } from "../icons";
  import Join from "../screen/Join.svelte";
  import Screen from "../screen/Screen.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import ScreenChecklist from "./ScreenChecklist.svelte";
  import ScreenLeaders from "./ScreenLeaders.svelte";
  import ScreenMap from "./ScreenMap.svelte";
  import ScreenRanking from "./ScreenRanking.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const { place, host, world } = hosted;
  const invitation = invitationTo(place);
  const status = $derived(world.status);
  const checklist = $derived(hosted.checklist.value);
  let isReplaying = $state(false);

  const commands = $derived([
    status?.frozen
      ? { label: t("Resume"), icon: play, key: "P", run: () => hosted.freeze(false) }
      : { label: t("Pause"), icon: pause, key: "P", run: () => hosted.freeze(true) },
    hosted.hiddenClues
      ? { label: t("Show the clues"), icon: bulb, key: "C", run: () => hosted.revealClues(true) }
      : undefined,
    { label: t("Time-lapse"), icon: replay, key: "T", run: () => (isReplaying = true) },
  ]);
  const facts = $derived(
    status
      ? [
          t("{count, plural, one {# word} other {# words}}", { count: status.totals.words }),
          t("{count, plural, one {# player} other {# players}}", { count: status.players }),
        ]
      : [],
  );
</script>

<Screen {host} title={nameOf(place, status?.title)} status={world.connection} {commands} {facts}>
  <div class="stage">
    <ScreenMap {hosted} />
    <div class="side">
      <div class="news backed">
        {#if checklist?.summary}
          {const { summary, total } = $derived(checklist)}
          <h2 class="sr-only">{t("Summary")}</h2>
          <Summary {world} summary={summary!} {total}>
            {#snippet ranking(players)}<ScreenRanking {players} />{/snippet}
          </Summary>
          <Confetti />
        {:else if checklist}
          {const board = followLeaders(world, 10)}
          <ScreenChecklist {checklist} />
          <ScreenRanking players={board.value?.leaders ?? []} />
        {:else}
          <ScreenLeaders {hosted} />
        {/if}
      </div>
      {#if status?.locked}
        <p class="muted backed"><Icon path={lock} /> {t("Locked to newcomers")}</p>
      {:else if invitation.value && !hosted.hidesCode}
        <Join invitation={invitation.value} />
      {/if}
    </div>
  </div>
  {#if isReplaying}
    <TimelapseSheet {world} view={hosted.camera.view} whole onclose={() => (isReplaying = false)} />
  {/if}
</Screen>

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(22rem, 42%);
    gap: 1.2rem;
  }
  .side {
    --qr: 6.5rem;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
  }
  /* What does not fit whole wraps into a second column, which is out of sight. */
  .news {
    display: flex;
    flex-flow: column wrap;
    overflow: hidden;
    gap: 0.5rem;
    font-size: 1.05rem;
  }
  .news > :global(*) {
    width: 100%;
  }
  @media (orientation: portrait) {
    .stage {
      grid-template: minmax(0, 1fr) 24rem / minmax(0, 1fr);
    }
  }
</style>
