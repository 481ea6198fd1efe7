<!-- @component A player's countdown and play, which fill the screen and never scroll. -->
<script lang="ts">
  import { fetchStandings } from "../../match/standings";
  import { teamOf } from "../../match/teams";
  import TeamBadge from "../../match/TeamBadge.svelte";
  import type { Place } from "../../net/places";
  import Connection from "../../ui/Connection.svelte";
  import { number } from "../../ui/format";
  import HelpButton from "../../ui/HelpButton.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import Word from "../Word.svelte";
  import Clock from "./Clock.svelte";
  import { colourOf } from "./colours";
  import { followScoring } from "./following.svelte";
  import type { Match } from "./match.svelte";
  import PlayedBoard from "./PlayedBoard.svelte";
  import WordBar from "./WordBar.svelte";
  import WordsLeft from "./WordsLeft.svelte";

  /** A crowd of any size then asks for its ranks about 50 times a second at most. */
  const RANK_MS_FOR_EACH_PLAYER = 20;
  const FINDS_SHOWN = 6;

  interface Props {
    match: Match;
    place: Place;
    title: string;
    /** Opens the sheet for the player's name. */
    onname: () => void;
    onhelp: () => void;
  }

  const { match, place, title, onname, onhelp }: Props = $props();

  // svelte-ignore state_referenced_locally
  const { world } = match;
  const crowd = $derived(world.status?.players ?? 0);
  const version = followScoring(world, () => Math.max(1000, crowd * RANK_MS_FOR_EACH_PLAYER));
  const fetched = fetchStandings(() => ({ place, version: version(), crowd, limit: 1 }));
  const standings = $derived(fetched.value);
  const board = $derived(match.hasBoard ? match.board : undefined);
  const players = $derived([...(board?.players ?? [])].sort((a, b) => b.points! - a.points!));
  const points = $derived(players.find(match.isMine)?.points ?? 0);
  const unit = $derived(t("{count, plural, one {point} other {points}}", { count: points }));
  const offersName = $derived(
    world.status?.nicknames && match.me.value && !(match.me.value.nickname && points),
  );
  const hasList = $derived(!!world.status?.checklist);
  const seconds = $derived(world.clock!.phase === "play" ? match.secondsLeft() : undefined);
</script>

<div class={["race", { listed: hasList }]}>
  <header>
    <h1 class="sr-only">{title}</h1>
    <div class="clock"><Clock seconds={seconds ?? world.clock!.seconds} /></div>
    {#if world.connection !== "online"}
      <Connection status={world.connection} />
    {:else if standings?.teams.length}
      <ol class="teams plain-list" aria-label={t("Teams")}>
        {#each standings.teams as { team, points } (team)}
          <li><TeamBadge {team} /> {number(points)}</li>
        {/each}
      </ol>
    {/if}
    <p class="you">
      {#key points}<b>
          {number(points)}<span class="sr-only">
            &nbsp;{unit}
          </span>
        </b>{/key}
      {#if standings?.you && points}
        <small>
          {t("{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {size, number}", {
            rank: standings.you.rank,
            size: standings.size,
          })}
        </small>
      {:else}
        <small aria-hidden="true">{unit}</small>
      {/if}
    </p>
    <HelpButton onclick={onhelp} />
  </header>
  <main>
    <ol class="players plain-list" aria-label={t("On your board")}>
      {#if world.status?.chat}
        <li style:background={teamOf(world.status.teams)?.colour ?? "var(--sun)"}>
          <span>{t("Chat")}</span><b>{number(world.status.chat.points)}</b>
        </li>
      {/if}
      {#each players as player, n (n)}
        <li class={{ mine: match.isMine(player) }} style:background={colourOf(board!, player)}>
          <span translate="no">{match.isMine(player) ? t("You") : player.name}</span>
          <b><TeamBadge team={player.team} />{number(player.points!)}</b>
        </li>
      {/each}
    </ol>
    <div class="word"><WordBar {match} onname={offersName ? onname : undefined} /></div>
    <div class="board"><PlayedBoard {match} /></div>
    {#if board && hasList && world.clock!.phase === "play"}
      <div class="left"><WordsLeft {match} {board} /></div>
    {/if}
    <ol class="finds plain-list" aria-label={t("Latest finds")}>
      {#each board?.finds.slice(-FINDS_SHOWN).reverse() ?? [] as find (`${find.x},${find.y}`)}
        <li>
          <Rich
            text={match.isMine(find)
              ? rich("You found <chip>{word}</chip>", { word: find.word })
              : rich("<who>{name}</who> found <chip>{word}</chip>", {
                  name: find.name,
                  word: find.word,
                })}
          >
            {#snippet who(text)}<span translate="no">{text}</span>{/snippet}{#snippet chip(text)}<b
                style:background={colourOf(board!, find)}
              >
                <Word word={text} />
              </b>{/snippet}
          </Rich>
          +{find.points}
        </li>
      {/each}
    </ol>
  </main>
</div>

<style>
  :global(html) {
    overscroll-behavior: none;
  }
  .race {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      "top" 2.6rem
      "players" 2.3rem
      "word" 2.6rem
      "board" minmax(0, 1fr)
      "left" var(--left, 0)
      "finds" 1.4rem / minmax(0, 1fr);
    gap: 0.25rem;
    max-width: 44rem;
    margin: auto;
    padding: max(0.2rem, env(safe-area-inset-top)) 0.4rem max(0.3rem, env(safe-area-inset-bottom));
    -webkit-user-select: none;
    user-select: none;
  }
  .listed {
    --left: 3.9em;
  }
  .left {
    grid-area: left;
    min-height: 0;
  }
  main {
    display: contents;
  }
  header {
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.3em;
  }
  .clock {
    margin-right: auto;
    font-size: 1.6em;
  }
  .teams {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 0.6em;
    font-size: 0.8em;
    font-weight: 800;
    white-space: nowrap;
  }
  .you {
    display: grid;
    justify-items: end;
    min-width: 3.6em;
    margin-left: auto;
    line-height: 1;
    white-space: nowrap;
  }
  .you b {
    font-size: 1.5em;
    font-weight: 800;
    animation: pop 0.4s var(--spring);
  }
  .you small {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 700;
  }
  .players {
    display: flex;
    grid-area: players;
    justify-content: center;
    gap: 0.25rem;
  }
  .players li {
    display: grid;
    flex: 0 1 7rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    padding: 0 0.2em;
    border-radius: 0.6rem;
    color: var(--on-bright);
    font-size: 0.75em;
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }
  .players .mine {
    outline: 2px solid var(--ink);
  }
  .players b {
    font-size: 1.2em;
    font-weight: 800;
    white-space: nowrap;
  }
  .players b :global(.team) {
    padding: 0 0.15em 0.15em 0;
    font-size: 0.8em;
  }
  li > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .word {
    grid-area: word;
  }
  .board {
    container-type: size;
    display: grid;
    grid-area: board;
    place-items: center;
  }
  .finds {
    grid-area: finds;
    overflow: hidden;
    font-size: 0.875em;
  }
  .finds li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    height: 1.6em;
    animation: pop 0.3s ease-out;
  }
  .finds b {
    padding: 0 0.5em;
    border-radius: 1em;
    color: var(--on-bright);
    text-transform: uppercase;
  }
  @keyframes pop {
    from {
      transform: scale(1.3);
    }
  }
  @media (min-aspect-ratio: 5 / 4) {
    .race {
      grid-template:
        "board top" 2.6em
        "board word" 3em
        "board players" auto
        "board left" var(--left, 0)
        "board finds" minmax(0, 1fr) / minmax(0, 78vh) minmax(16em, 20em);
      justify-content: center;
      gap: 0.6em 1.5em;
      max-width: none;
      padding: 2.5vh max(0.5rem, env(safe-area-inset-right)) 2.5vh
        max(0.5rem, env(safe-area-inset-left));
      font-size: clamp(1rem, 2.6vh, 1.5rem);
    }
    .listed {
      --left: auto;
    }
    .finds li {
      height: 2em;
    }
  }
  @media (min-aspect-ratio: 5 / 4) and (min-height: 36rem) {
    .players {
      flex-direction: column;
      gap: 0.35em;
    }
    .players li {
      flex: none;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: 0.4em 0.7em;
      font-size: 1em;
      text-align: left;
    }
  }
</style>
