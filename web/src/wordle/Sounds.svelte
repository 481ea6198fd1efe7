<!-- @component Plays a room's sounds: the vote's last seconds, each reveal, and a win. -->
<script lang="ts">
  import { playSound } from "../match/sound.svelte";
  import type { LiveRoom } from "./live.svelte";
  import { closesAtOnce, hasWon, timeLeft } from "./room";

  const LAST_SECONDS = 3;
  /** These follow the turning of the row's tiles. */
  const REVEAL_AFTER_MS = 450;
  const WIN_AFTER_MS = 1200;

  const { live }: { live: LiveRoom } = $props();

  const room = $derived(live.room);
  const isTicking = $derived(
    room?.state === "voting" && room.hold === "none" && !closesAtOnce(room),
  );
  const revealedRound = $derived(live.isRevealing && room?.tag);
  const isWin = $derived(live.isRevealing && room && hasWon(room));

  $effect(() => {
    if (!isTicking) return;
    let ticked = 0;
    const timer = setInterval(() => {
      const seconds = Math.ceil(timeLeft(room!, performance.now()) / 1000);
      if (seconds && seconds <= LAST_SECONDS && seconds !== ticked) playSound("tick");
      ticked = seconds;
    }, 100);
    return () => clearInterval(timer);
  });
  // These are never called off, since on a slow screen the reveal may be over before they are due.
  $effect(() => {
    if (revealedRound) setTimeout(() => playSound("reveal"), REVEAL_AFTER_MS);
  });
  $effect(() => {
    if (isWin) setTimeout(() => playSound("win"), WIN_AFTER_MS);
  });
</script>
