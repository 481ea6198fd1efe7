<!-- @component A game on the big screen: the board, and beside it the vote or the ending. -->
<script lang="ts">
  import Standings from "../../match/Standings.svelte";
  import { placeInPath, type Invitation } from "../../net/places";
  import Rich from "../../ui/Rich.svelte";
  import Board from "../../wordle/Board.svelte";
  import Confetti from "../../wordle/Confetti.svelte";
  import Countdown from "../../wordle/Countdown.svelte";
  import Answer from "../../wordle/extras/Answer.svelte";
  import Leaders from "../../wordle/Leaders.svelte";
  import { standingsVersion, teamBoards, type Room } from "../../wordle/room";
  import Reveal from "../../wordle/Reveal.svelte";
  import Rules from "../../wordle/Rules.svelte";
  import Sentence from "../../ui/Sentence.svelte";
  import { rich, t } from "../../ui/text";
  import Stream from "../../wordle/Stream.svelte";
  import TeamBoards from "../../wordle/TeamBoards.svelte";
  import Turnout from "../../wordle/Turnout.svelte";
  import { headline } from "../../wordle/wording";
  import { fitText } from "./fit";
  import HowToJoin from "./HowToJoin.svelte";

  interface Props {
    room: Room;
    /** The last row's marks are turning over. */
    isRevealing: boolean;
    invitation?: Invitation;
  }

  const { room, isRevealing, invitation }: Props = $props();

  const place = placeInPath();
  const teams = $derived(teamBoards(room).length);
  const { ending, info, votes, players } = $derived(room);
  const revealed = $derived(room.isSecret && ending && !isRevealing);
  const [heading, detail] = $derived(headline(room));
  const turnout = $derived.by(() => {
    if (!votes) return t("The first vote starts the clock.");
    return info.channel || votes > players
      ? t("{count, plural, one {# vote} other {# votes}}", { count: votes })
      : t("{votes, number} of {players, number} voted", { votes, players });
  });
</script>

{#snippet standings()}
  <div class="backed">
    <Standings {place} big limit={teams ? 3 : 5} version={standingsVersion(room)} />
  </div>
{/snippet}

<div class={["stage", { crowded: teams > 2 }]}>
  <div class="left">
    {#if info.clue}<p class={["notice", { long: info.clue.length > 80 }]}>
        <Rich text={rich("<b>Clue:</b> {clue}", { clue: info.clue })} />
      </p>{/if}
    <div class={["board", { revealed }]}>
      {#if revealed}
        <div
          class="reveal backed"
          style:--reveal-columns={Math.min(teams, 2) || 1}
          {@attach fitText}
        >
          <Reveal {room} />
        </div>
      {:else if teams}<TeamBoards {room} />{:else}{#key room.game}<Board {room} />{/key}{/if}
    </div>
  </div>
  <div class="right">
    <div class="now backed">
      {#if !ending || room.timer.total}<Countdown {room} />{/if}
      <div>
        <h2>{heading}</h2>
        {const isOpen = $derived(!ending && room.hold === "none" && !info.instant)}
        {#if !isOpen || room.rows.length || teams}<p class="muted">
            <Sentence text={detail} />
          </p>{/if}
        {#if isOpen && !(room.isSecret && votes && !teams)}<p class="muted">{turnout}</p>{/if}
      </div>
    </div>
    <div class="middle">
      {#if ending}
        <div class="ending" {@attach fitText}>
          <div class={["card", room.state]}><Answer {room} /></div>
          {@render standings()}
        </div>
      {:else if teams}
        <div {@attach fitText}>{@render standings()}</div>
      {:else if room.isSecret && (votes || room.rows.length)}
        <div class="turnout"><Turnout {room} /></div>
      {:else if !room.rows.length && !room.top.length}
        <div class="backed" {@attach fitText}>
          <Rules chatOnly={info.chatOnly} isSecret={room.isSecret} />
        </div>
      {:else}
        <div class="votes" {@attach fitText}>
          <div class="leaders"><Leaders {room} /></div>
          <div class="stream" style:--length={room.length}><Stream {room} size={6} /></div>
        </div>
      {/if}
    </div>
    <HowToJoin {info} length={room.length} {invitation} />
  </div>
</div>
{#if room.state === "won"}<Confetti />{/if}

<style>
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(28rem, 50%);
    gap: 1.5rem;
  }
  .crowded {
    grid-template-columns: minmax(0, 1fr) min(21rem, 38%);
  }
  .left,
  .right {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .right {
    --qr: 6.5rem;
  }
  .board {
    font-size: 1.05rem;
  }
  .board,
  .middle {
    flex: 1;
    min-height: 0;
  }
  .notice {
    font-size: 1.6rem;
    line-height: 1.2;
    text-align: center;
  }
  .long {
    font-size: 1.2rem;
  }
  .now {
    display: flex;
    align-items: center;
    gap: 0.7em;
    font-size: 1.2rem;
    line-height: 1.2;
  }
  .crowded .now {
    font-size: 0.95rem;
  }
  h2 {
    font-size: 1.55em;
  }
  /* This is no size container. Its height depends on one, and Firefox would keep a stale size. */
  .middle {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    font-size: 1.15rem;
  }
  .votes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    gap: 0.7rem;
  }
  .turnout {
    font-size: 1.3em;
  }
  .reveal {
    padding-block: 0.5em;
  }
  .revealed {
    font-size: 1.5rem;
  }
  .leaders {
    font-size: 1.4em;
  }
  .stream {
    --bubble-flex: 1 0 100%;
    font-size: min(1.08em, 8.5rem / (var(--length) * 0.8 + 1.4));
    text-align: center;
    white-space: nowrap;
  }
  .ending {
    display: grid;
    gap: 0.6em;
  }
  .card {
    padding: 0.3em;
    font-size: 1.1em;
  }
  .won {
    background: var(--mint);
    color: var(--on-bright);
  }
  @media (orientation: portrait) {
    .stage {
      grid-template: minmax(0, 1fr) 26rem / minmax(0, 1fr);
      gap: 0.5rem;
    }
  }
</style>
