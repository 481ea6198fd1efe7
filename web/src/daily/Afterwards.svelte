<!-- @component What follows a daily game's result: the streak, the next day, sharing and more to play. -->
<script lang="ts">
  import type { Game } from "../net/places";
  import PlayNext from "./PlayNext.svelte";
  import ShareButton from "./ShareButton.svelte";
  import Streak from "./Streak.svelte";
  import Tomorrow from "./Tomorrow.svelte";

  interface Props {
    game: Game;
    played: { date: string; streak: number; seconds_left: number };
    /** This and `lines` are for ShareButton. */
    score: string;
    lines: string[];
    onnext: () => void;
  }

  const { game, played, score, lines, onnext }: Props = $props();
</script>

<div class="actions">
  <div>
    <Streak days={played.streak} />
    <Tomorrow seconds={played.seconds_left} {onnext} />
  </div>
  <ShareButton {game} date={played.date} {score} {lines} />
</div>
<PlayNext after={game} />

<style>
  .actions {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }
  .actions div {
    display: grid;
    justify-items: start;
    gap: 0.2rem;
    font-size: 0.875rem;
  }
</style>
