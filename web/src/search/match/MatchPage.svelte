<!-- @component The player's page in a world that plays matches or puzzles. -->
<script lang="ts">
  import OwnWords from "../../lesson/OwnWords.svelte";
  import Lobby from "../../match/Lobby.svelte";
  import Podium from "../../match/Podium.svelte";
  import SoundSwitch from "../../match/SoundSwitch.svelte";
  import { GAMES, placeInPath } from "../../net/places";
  import { isOutdated, reloadSoon } from "../../net/upgrades";
  import Connection from "../../ui/Connection.svelte";
  import LanguageSwitch from "../../ui/LanguageSwitch.svelte";
  import Logo from "../../ui/Logo.svelte";
  import NameSheet from "../../ui/NameSheet.svelte";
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

  // The lobby and the podium ask for names themselves. The sheet opens by itself only over a board
  // whose clock has yet to start, and leaves when it does.
  let isNaming = $state(false);
  const shouldAsk = $derived(
    status?.nicknames &&
      match.me.value?.nickname === null &&
      phase === "play" &&
      clock?.endsAt === undefined,
  );
  $effect(() => {
    void phase;
    isNaming = !!shouldAsk;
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
  <Solving puzzle={match} {title} onname={() => (isNaming = true)} />
{:else if isRacing}
  <Race {match} {place} {title} onname={() => (isNaming = true)} />
{:else}
  <div class="page">
    <header>
      <Logo compact />
      <h1>{title}</h1>
      <Connection status={connection} />
      <LanguageSwitch />
      <SoundSwitch />
    </header>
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
        <Finished {match} {place} onname={() => (isNaming = true)} />
      {/if}
    </main>
  </div>
{/if}

{#if isNaming}
  <NameSheet
    base={world.base}
    nickname={match.me.value?.nickname}
    onsaved={match.me.changed}
    onclose={() => (isNaming = false)}
  />
{/if}

<style>
  .page {
    position: fixed;
    inset: 0;
    font-size: clamp(1rem, 2.2vmin, 1.4rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: max(0.3rem, env(safe-area-inset-top)) max(0.6rem, 50% - 16em) 0;
  }
  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1.1em;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
