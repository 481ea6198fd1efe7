<!-- @component The game as the host follows it, with its controls. A tap on a word strikes it. -->
<script lang="ts">
  import Podium from "../../match/Podium.svelte";
  import Standings from "../../match/Standings.svelte";
  import Rich from "../../ui/Rich.svelte";
  import Board from "../../wordle/Board.svelte";
  import Countdown from "../../wordle/Countdown.svelte";
  import Leaders from "../../wordle/Leaders.svelte";
  import ListSummary from "../../wordle/ListSummary.svelte";
  import Reveal from "../../wordle/Reveal.svelte";
  import Recap from "../../wordle/Recap.svelte";
  import { isMatchOver, standingsVersion, teamBoards, type Room } from "../../wordle/room";
  import Sentence from "../../ui/Sentence.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import Stream from "../../wordle/Stream.svelte";
  import TeamBoards from "../../wordle/TeamBoards.svelte";
  import { headline } from "../../wordle/wording";
  import LobbyGuide from "../console/LobbyGuide.svelte";
  import Controls from "./Controls.svelte";
  import { strike, type RoomHost, type RoomView } from "./room-host";
  import Struck from "./Struck.svelte";
  import { factsOf } from "./wording";
  import ChatWarning from "../stream/ChatWarning.svelte";

  interface Props {
    host: RoomHost;
    view: RoomView;
    room: Room;
    isRevealing: boolean;
    showsLastWord: boolean;
  }

  const { host, view, room, isRevealing, showsLastWord }: Props = $props();

  const isPodium = $derived(isMatchOver(room) && !showsLastWord);
  const isSummary = $derived(room.hold === "finished" && !isMatchOver(room));
  const onback = (word: string) => strike(host, word);
  /** The socket has none of a secret ballot's words, so they come from the host's own view. */
  const withVotes = $derived.by(() => {
    if (!room.isSecret || room.state !== "voting") return room;
    const stream = [...new Set(view.players.flatMap(({ word }) => word ?? []))];
    return { ...room, top: view.top, stream };
  });
  const [heading, detail] = $derived(
    room.hold === "lobby" && !room.timer.total
      ? [t("In the lobby"), t("Press Start when everyone is in.")]
      : headline(room),
  );
</script>

<section class="card panel stage-panel" aria-label={t("Game")}>
  <ChatWarning status={view.chat_status} channel={view.settings.twitch_channel} />
  <div class="now">
    <Countdown {room} />
    <div class="grow">
      <h2 class="stage-heading">{heading}</h2>
      <p class="muted"><Sentence text={detail} /></p>
    </div>
    <p class="hint tally">
      {#each factsOf(room) as fact, i (i)}<span>{fact}</span>{/each}
      {#if room.state === "voting"}<b>
          {t("{count, plural, one {# vote} other {# votes}}", { count: room.votes })}
        </b>{/if}
    </p>
  </div>
  <Controls {host} {room} hasClues={view.has_clues} {isRevealing} />
  {#if view.struck_from_list.length}
    <p class="notice">
      <Rich
        text={rich(
          "Struck from your list: <word>{words}</word>. A struck word is left out. If one is the current answer, press Skip.",
          { words: view.struck_from_list.join(", ") },
        )}
      >
        {#snippet word(text)}<b class="word" translate="no" lang={spoken.lang}>{text}</b>{/snippet}
      </Rich>
    </p>
  {/if}
  {#if room.info.clue}<p class="notice">
      <Rich text={rich("<b>Clue:</b> {clue}", { clue: room.info.clue })} />
    </p>{/if}
  {#if isPodium}
    <div class="podium">
      <Podium place={host.place} version={standingsVersion(room)} crowd={0} />
    </div>
  {:else if isSummary}
    <ListSummary id={host.place.id} {room} />
  {:else if room.hold === "lobby"}
    <LobbyGuide />
  {:else if teamBoards(room).length}
    <div class="teams"><TeamBoards {room} /></div>
  {:else}
    <div class="play">
      <div class="board">
        {#key room.game}<Board {room} />{/key}
      </div>
      <div class="votes stack">
        {#if room.ending && room.isSecret}
          <Reveal {room} />
        {:else if room.ending}
          <Recap rows={room.rows} />
        {:else}
          <div class="stack" role="group" aria-labelledby="strike-hint">
            <p class="hint" id="strike-hint">{t("Tap a word to strike it and drop its votes.")}</p>
            <Leaders room={withVotes} {onback} />
            <Stream room={withVotes} {onback} />
          </div>
          <Struck {host} words={view.struck.slice(-3)} />
        {/if}
      </div>
    </div>
  {/if}
  {#if room.hold !== "lobby" && !isPodium && !isSummary}
    <Standings place={host.place} version={standingsVersion(room)} crowd={0} />
  {/if}
</section>

<style>
  .now {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.8em;
  }
  .tally {
    display: flex;
    gap: 0 1em;
    width: 100%;
  }
  .play {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em 1.5em;
  }
  /* The controls above have Rematch already. */
  .podium :global(footer) {
    display: none;
  }
  .teams {
    height: clamp(15em, 32vw, 24em);
    font-size: clamp(0.7em, 2.8vw, 1em);
  }
  .board {
    min-height: 15em;
  }
  @media (max-width: 40rem) {
    .votes {
      --leaders-flow: column;
      order: -1;
    }
  }
  @media (min-width: 40.01rem) {
    .play {
      grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
    }
    .tally {
      flex-direction: column;
      width: auto;
      text-align: right;
    }
  }
</style>
