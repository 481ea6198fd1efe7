<!-- @component The player's page in a world that plays matches or puzzles. -->
<script lang="ts">
  import OwnWords from "../../lesson/OwnWords.svelte";
  import HelpFooter from "../../match/HelpFooter.svelte";
  import Lobby from "../../match/Lobby.svelte";
  import Podium from "../../match/Podium.svelte";
  import { GAMES, placeInPath } from "../../net/places";
  import { isOutdated, reloadSoon } from "../../net/upgrades";
  import GameBar from "../../ui/GameBar.svelte";
  import NameSheet from "../../ui/NameSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import NoEntry, { NO_ENTRY_TEXTS } from "../controls/NoEntry.svelte";
  import Finished from "../puzzle/Finished.svelte";
  import { Puzzle } from "../puzzle/puzzle.svelte";
  import Solving from "../puzzle/Solving.svelte";
  import type { World } from "../world/world.svelte";
  import { stageOf } from "./following.svelte";
  import { Match } from "./match.svelte";
  import Missed from "./Missed.svelte";
  import Race from "./Race.svelte";
  import Rules from "./Rules.svelte";

  const { world }: { world: World } = $props();

  const place = placeInPath();
  // svelte-ignore state_referenced_locally
  const match = world.status?.puzzle ? new Puzzle(world) : new Match(world);
  const { status, clock, connection } = $derived(world);
  const phase = $derived(clock?.phase);
  const title = $derived(status?.title || GAMES.search.shortName);
  const isFinished = $derived(match instanceof Puzzle && match.isFinished && phase === "play");
  const isRacing = $derived((phase === "countdown" || phase === "play") && !isFinished);

  // The lobby and the podium ask for names themselves. The name's sheet opens by itself only over
  // a board whose clock has yet to start. Either sheet leaves when the phase changes.
  let sheet = $state<"name" | "help">();
  const onname = () => (sheet = "name");
  const onhelp = () => (sheet = "help");
  const onclose = () => (sheet = undefined);
  const shouldAsk = $derived(
    status?.nicknames &&
      match.me.value?.nickname === null &&
      phase === "play" &&
      clock?.endsAt === undefined,
  );
  $effect(() => {
    void phase;
    sheet = shouldAsk ? "name" : undefined;
  });

  let outdated = $state(false);
  $effect(() => {
    if (connection === "online") void isOutdated().then((answer) => (outdated = answer));
  });
  $effect(() => {
    if (outdated && !isRacing) return reloadSoon();
  });
</script>

{#if NO_ENTRY_TEXTS[connection]}
  <NoEntry {world} />
{:else if isRacing && match instanceof Puzzle}
  <Solving puzzle={match} {title} {onname} {onhelp} />
{:else if isRacing}
  <Race {match} {place} {title} {onname} {onhelp} />
{:else}
  <div class="page">
    <GameBar
      {title}
      status={connection}
      {onhelp}
      detail={status && connection === "online"
        ? t("{count, number} playing", { count: status.players })
        : undefined}
    />
    <main>
      {#if status && phase === "lobby"}
        <Lobby
          {place}
          version="{status.names_version}/{status.players}"
          teams={status.teams}
          crowd={status.players}
          nicknames={status.nicknames}
          hideCode={status.hide_code}
        >
          <Rules seconds={clock!.seconds} puzzle={status.puzzle} />
        </Lobby>
      {:else if status && phase === "podium"}
        <Podium
          {place}
          version="{stageOf(world)}/{status.names_version}"
          crowd={status.players}
          next={status.chat ? undefined : { teams: status.teams, nicknames: status.nicknames }}
        >
          {#if status.checklist}
            <OwnWords {place} crowd={status.players} version={status.puzzle?.answers_shown} />
          {/if}
          {#if !status.puzzle}<Missed {world} />{/if}
        </Podium>
      {:else if isFinished}
        <Finished {match} {place} {onname} />
      {/if}
    </main>
  </div>
{/if}

{#if sheet === "name"}
  <NameSheet
    base={world.base}
    nickname={match.me.value?.nickname}
    onsaved={match.me.changed}
    {onclose}
  />
{:else if sheet === "help" && status}
  <Sheet title={t("How to play")} {onclose}>
    <Rules seconds={clock!.seconds} puzzle={status.puzzle} />
    <p>
      {t("Let go to claim a word, or tap its letters and press Claim. A wrong word costs nothing.")}
    </p>
    <p>{t("With a keyboard, the arrow keys move, Space starts a word, and Enter claims it.")}</p>
    <HelpFooter
      name={match.me.value?.name}
      onname={status.nicknames ? onname : undefined}
      hideCode={status.hide_code}
    />
  </Sheet>
{/if}

<style>
  .page {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  main {
    font-size: clamp(1rem, 2.2vmin, 1.4rem);
  }
</style>
