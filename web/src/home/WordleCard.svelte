<!-- @component The public room. Its board is shown only while people have something on it. -->
<script lang="ts">
  import { GAMES } from "../net/places";
  import { t } from "../ui/text";
  import Board from "../wordle/Board.svelte";
  import { LiveRoom } from "../wordle/live.svelte";
  import GameCard from "./GameCard.svelte";
  import Players from "./Players.svelte";
  import SampleRows from "./SampleRows.svelte";
  import { crowdWordle } from "./samples";

  const live = new LiveRoom("main", { spectator: true });
  const { room, status } = $derived(live);
</script>

<GameCard title={GAMES.wordle.name} href="/wordle/main" colour="sky">
  {#snippet picture()}
    {#if room?.players && (room.rows.length || room.top.length)}
      <div style:--hidden={Math.min(3, Math.max(0, room.rows.length - 2))}><Board {room} /></div>
    {:else}
      <SampleRows rows={crowdWordle(room?.spelling?.language ?? "en")} />
    {/if}
  {/snippet}
  <Players {status} players={room?.players} pitch={t("Everyone votes on each guess")} />
</GameCard>

<style>
  /* The card has room for three of the six rows, so it follows the latest. */
  div {
    --row: min(16.8cqw, 31cqh);
    height: calc(6 * var(--row));
    translate: 0 calc(50cqh - (1.5 + var(--hidden)) * var(--row));
    transition: translate 0.4s;
  }
</style>
