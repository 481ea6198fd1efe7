<!-- @component A puzzle on its console: how the class is doing, and what the host can do next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Standings from "../../match/Standings.svelte";
  import Clock from "../../search/match/Clock.svelte";
  import { followClock, followScoring } from "../../search/match/following.svelte";
  import { t } from "../../ui/text";
  import Confirm from "../console/Confirm.svelte";
  import type { HostedWorld } from "../world/hosted-world.svelte";
  import ClassBoards from "./ClassBoards.svelte";
  import { followPupils } from "./pupils.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const { place, world, act } = hosted;
  const pupils = followPupils(hosted);
  const secondsLeft = followClock(world);
  const scoring = followScoring(world);
  const { status, clock } = $derived(world);
  const phase = $derived(clock?.phase ?? "lobby");
  const { homework, clues_only, answers_shown } = $derived(status!.puzzle!);
  const heading = $derived(
    {
      lobby: t("In the lobby"),
      countdown: t("Starting…"),
      play: homework ? t("Open, with no clock") : t("Playing"),
      podium: t("Puzzle over"),
    }[phase],
  );
  const behind = $derived(pupils()?.filter(({ outdated }) => outdated).length ?? 0);
  /** The number of the match that the host is being asked about ending. */
  let ending = $state<number>();
</script>

<section class="card panel stack" aria-label={t("Puzzle")}>
  <div class="cluster">
    <h2>{heading}</h2>
    {#if phase === "play" && !homework}
      <div class="clock"><Clock seconds={secondsLeft() ?? clock!.seconds} silent /></div>
    {/if}
    <span class="hint grow">
      {t("{count, plural, one {# player} other {# players}}", { count: status?.players ?? 0 })}
    </span>
    {#if phase === "lobby"}
      <button class="button primary" onclick={() => act("start")}>{t("Start")}</button>
    {:else if phase === "podium"}
      <button class="button primary" onclick={() => act("rematch")}>{t("Play again")}</button>
    {:else}
      <button class="button danger" onclick={() => (ending = clock!.number)}>{t("End now")}</button>
    {/if}
  </div>
  {#if phase === "lobby"}
    <p class="muted">{t("Press Start once everyone is here. Latecomers can still join in.")}</p>
  {:else}
    <div class="cluster">
      {#if phase === "podium" && clues_only && !answers_shown}
        <button class="button small" onclick={() => act("answers")}>
          {t("Show pupils the words they missed")}
        </button>
      {/if}
      {#if phase === "podium" || !homework}
        <button class="button small" onclick={() => act("homework")}>
          {t("Leave open as homework")}
        </button>
      {:else}
        <p class="hint">
          {t(
            "It stays open until you end it. Pupils carry on where they stopped, on the same device.",
          )}
        </p>
      {/if}
    </div>
    {#if behind && phase === "play"}
      <div class="notice cluster">
        <p class="grow">
          {t(
            "{count, plural, one {# pupil is} other {# pupils are}} finishing a board of the old list.",
            { count: behind },
          )}
        </p>
        <button class="button small" onclick={() => act("next")}>
          {t("Start everyone on the new list")}
        </button>
      </div>
    {/if}
    <div class="boards-and-standings">
      <ClassBoards pupils={pupils()} />
      <Standings {place} version={scoring()} big />
    </div>
  {/if}
</section>

{#if phase !== "podium" && ending === clock?.number}
  <Confirm
    title={t("End this puzzle now?")}
    action={t("End puzzle")}
    onconfirm={() => act("end")}
    onclose={() => (ending = undefined)}
  >
    {t("Everyone stops, and sees the podium. You can open it again as homework.")}
  </Confirm>
{/if}

<style>
  h2,
  .clock {
    font-size: 1.3em;
  }
  span {
    min-width: fit-content;
  }
  .notice p {
    flex-basis: 14em;
  }
</style>
