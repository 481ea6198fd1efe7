<!-- @component A match or a puzzle on its console: its phase, the host's buttons and the standings. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Standings from "../../match/Standings.svelte";
  import Clock from "../../search/match/Clock.svelte";
  import { followClock, followScoring } from "../../search/match/following.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../ui/text";
  import EndNow from "../console/EndNow.svelte";
  import LobbyGuide from "../console/LobbyGuide.svelte";
  import { play } from "../icons";
  import type { HostedWorld } from "./hosted-world.svelte";

  interface Props {
    hosted: HostedWorld;
    /** Further buttons, for after the lobby. */
    controls?: Snippet;
    notices: Snippet;
    boards: Snippet;
  }

  const { hosted, controls, notices, boards }: Props = $props();

  const { place, world, act } = untrack(() => hosted);
  const secondsLeft = followClock(world);
  const scoring = followScoring(world);
  const { status, clock } = $derived(world);
  const puzzle = $derived(status?.puzzle);
  const phase = $derived(clock?.phase ?? "lobby");
  const isRunning = $derived(phase === "countdown" || phase === "play");
  const isHomework = $derived(phase === "play" && puzzle?.homework);
  const heading = $derived(
    {
      lobby: t("In the lobby"),
      countdown: t("Starting…"),
      play: isHomework ? t("Open, with no clock") : t("Playing"),
      podium: puzzle ? t("Puzzle over") : t("Match over"),
    }[phase],
  );
</script>

<section class="card panel stage-panel" aria-label={puzzle ? t("Puzzle") : t("Match")}>
  <div class="cluster">
    <div class="grow">
      <h2 class="stage-heading">{heading}</h2>
      {#if phase === "lobby"}
        <p class="muted">{t("Press Start when everyone is in.")}</p>
      {:else if isHomework}
        <p class="muted">
          {t(
            "It stays open until you end it. Pupils carry on where they stopped, on the same device.",
          )}
        </p>
      {/if}
    </div>
    {#if phase === "play" && !isHomework}
      <div class="clock"><Clock seconds={secondsLeft() ?? clock!.seconds} silent /></div>
    {/if}
    {#if status?.players || !status?.chat}
      <p class="hint">
        {t("{count, plural, one {# player} other {# players}}", { count: status?.players ?? 0 })}
      </p>
    {/if}
  </div>
  <div class="cluster controls" role="group" aria-label={t("Controls")} tabindex="-1">
    {#if isRunning}
      <EndNow
        match={clock!.number}
        isPuzzle={!!puzzle}
        effect={puzzle
          ? t("Everyone stops, and sees the podium. You can open it again as homework.")
          : t("The clock stops for everyone, and the points so far decide the podium.")}
        onend={() => act("end")}
      />
    {:else if phase === "lobby"}
      <button class="button primary" onclick={() => act("start")}>
        <Icon path={play} />
        {t("Start")}
      </button>
    {:else}
      <button class="button primary" onclick={() => act("rematch")}>
        <Icon path={play} />
        {puzzle ? t("Play again") : t("Rematch")}
      </button>
    {/if}
    {#if phase !== "lobby"}{@render controls?.()}{/if}
  </div>
  {@render notices()}
  {#if phase === "lobby"}
    <LobbyGuide />
  {:else if puzzle || phase !== "countdown"}
    <div class="results">
      <div class="boards">{@render boards()}</div>
      <div class="standings"><Standings {place} version={scoring()} big /></div>
    </div>
  {/if}
</section>

<style>
  .clock {
    font-size: 1.3em;
  }
  .controls > :global(.button.danger) {
    flex: 0 1 10em;
  }
  .results {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 1em;
  }
  .boards {
    display: grid;
    flex: 3 1 18em;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 20em;
    contain: size;
  }
  .standings {
    flex: 1 1 14em;
    min-width: 0;
  }
</style>
