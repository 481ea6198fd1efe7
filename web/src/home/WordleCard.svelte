<script lang="ts">
  import { GAMES } from "../net/places";
  import Board from "../wordle/Board.svelte";
  import Countdown from "../wordle/Countdown.svelte";
  import Leaders from "../wordle/Leaders.svelte";
  import { LiveRoom } from "../wordle/live.svelte";
  import GameCard from "./GameCard.svelte";

  const live = new LiveRoom("main", { spectator: true });
  const { room, status } = $derived(live);
</script>

<GameCard
  title={GAMES.wordle.name}
  pitch="One secret word. Everybody votes on each guess."
  href="/wordle/main"
  {status}
  players={room?.players}
>
  <div class="stage">
    {#if room}
      <Board {room} />
      <div class="side"><Countdown {room} /> <Leaders {room} /></div>
    {/if}
  </div>
</GameCard>

<style>
  .stage {
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / 1.3fr 1fr;
    gap: 0.75rem;
    height: 100%;
    padding: 0.7rem 1.25rem 0.7rem 0.7rem;
    background: var(--paper);
  }
  .side {
    display: grid;
    align-content: center;
    gap: 0.4em;
    font-size: 7.6cqh;
  }
  .side :global([role="timer"]) {
    display: none;
  }
  @container (min-height: 14rem) {
    .side {
      font-size: 6cqh;
    }
    .side :global([role="timer"]) {
      display: grid;
      justify-self: center;
      font-size: 0.9em;
    }
  }
</style>
