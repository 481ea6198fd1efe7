<!-- @component A game on the big screen: the board, and beside it the vote or the ending. -->
<script lang="ts">
  import type { Invitation } from "../../net/places";
  import { count, number } from "../../ui/format";
  import Board from "../../wordle/Board.svelte";
  import Confetti from "../../wordle/Confetti.svelte";
  import Countdown from "../../wordle/Countdown.svelte";
  import Answer from "../../wordle/extras/Answer.svelte";
  import Leaders from "../../wordle/Leaders.svelte";
  import Record from "../../wordle/Record.svelte";
  import type { Room } from "../../wordle/room";
  import Rules from "../../wordle/Rules.svelte";
  import Stream from "../../wordle/Stream.svelte";
  import { headline } from "../../wordle/wording";
  import HowToJoin from "./HowToJoin.svelte";

  const { room, invitation }: { room: Room; invitation?: Invitation } = $props();

  const { ending, info, votes, players } = $derived(room);
  const [heading, detail] = $derived(headline(room));
  const turnout = $derived.by(() => {
    if (info.instant) return detail;
    if (!votes) return "The first vote starts the clock.";
    return info.channel || votes > players
      ? count(votes, "vote")
      : `${number(votes)} of ${number(players)} voted`;
  });
</script>

<div class="stage">
  <div class="left">
    {#if info.clue}<p class={["notice", { long: info.clue.length > 80 }]}>
        <b>Clue:</b>
        {info.clue}
      </p>{/if}
    <div class="board">
      {#key room.game}<Board {room} />{/key}
    </div>
  </div>
  <div class="right">
    <div class="now backed">
      {#if !ending || room.timer.total}<Countdown {room} />{/if}
      <div>
        <h2>{heading}</h2>
        <p class="muted">{ending || room.hold !== "none" ? detail : turnout}</p>
      </div>
    </div>
    {#if ending}
      <div class="middle ending">
        <div class={["card", room.state]}><Answer {room} /></div>
        <div class="record backed">
          <Record record={ending.record} extra={["Largest crowd", ending.record.largest_crowd]} />
        </div>
      </div>
    {:else if !room.rows.length && !room.top.length}
      <div class="middle rules"><div class="backed"><Rules chatOnly={info.chatOnly} /></div></div>
    {:else}
      <div class="middle votes">
        <div class="leaders"><Leaders {room} /></div>
        <div class="stream"><Stream {room} size={6} /></div>
      </div>
    {/if}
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
  .left,
  .right {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .right {
    --qr: 6.5rem;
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
  h2 {
    font-size: 1.55em;
  }
  .middle {
    container-type: size;
    display: grid;
  }
  .rules > div {
    align-self: center;
    font-size: min(1.15rem, 100cqh / 15);
  }
  .votes {
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    gap: 0.7rem;
  }
  /* Three leaders are 12.1em high. */
  .leaders {
    font-size: min(1.6rem, 100cqh / 12.2);
  }
  .stream {
    --bubble-flex: 1 0 100%;
    font-size: min(1.25rem, 100cqh / 15.3);
    text-align: center;
    white-space: nowrap;
  }
  .ending {
    align-content: space-evenly;
  }
  .card {
    padding: 0.4em;
    font-size: 1.55rem;
  }
  .record {
    font-size: min(1.1rem, (100cqh - 7.5rem) / 10.5);
  }
  @container (height < 15em) {
    .record {
      display: none;
    }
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
