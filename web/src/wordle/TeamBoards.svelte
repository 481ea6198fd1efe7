<!-- @component Every team's board, side by side. They have marks only, until the game ends. -->
<script lang="ts">
  import TeamBadge from "../match/TeamBadge.svelte";
  import { t } from "../ui/text";
  import Board, { type Shown } from "./Board.svelte";
  import type { TeamBoard } from "./messages";
  import { teamBoards, type Room } from "./room";
  import { teamName } from "./wording";

  const { room }: { room: Room } = $props();

  const asRoom = ({ marks, words, won }: TeamBoard): Shown => ({
    length: room.length,
    state: won ? "won" : room.ending ? "lost" : "waiting",
    rows: marks.map((marks, i) => ({ word: words?.[i] ?? "", marks })),
  });

  function describe({ words, won, votes, marks }: TeamBoard): string {
    if (!words) return t("{votes, number} voted", { votes });
    if (won) return t("Wins it!");
    return marks.length
      ? t("{count, plural, one {# row} other {# rows}}", { count: marks.length })
      : t("Played no row");
  }
</script>

<div class="teams" style:--length={room.length}>
  {#each teamBoards(room) as board (board.team)}
    <section class={["card", { won: board.won }]} aria-label={teamName(board.team)}>
      <h2><TeamBadge team={board.team} named /></h2>
      <p class="muted">
        {t("{count, plural, one {# word won} other {# words won}}", { count: board.wins })}
      </p>
      <div>
        {#key room.game}<Board
            room={asRoom(board)}
            label={t("Board of the {team}", { team: teamName(board.team) })}
          />{/key}
      </div>
      <p class="state">{describe(board)}</p>
    </section>
  {/each}
</div>

<style>
  .teams {
    container-type: size;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 0.6em;
    height: 100%;
  }
  section {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25em;
    max-height: 100cqh;
    padding: 0.6em 0.4em 0.4em;
    border-color: var(--line);
    line-height: 1.15;
    text-align: center;
  }
  h2 {
    font-size: 1.1em;
  }
  section div {
    width: 100%;
    max-height: calc(100cqh - 7.2em);
    aspect-ratio: calc(var(--length) * 1.9 + 0.2) / 12.6;
  }
  .state {
    padding: 0.3em 0.1em;
    border-radius: 0.8em;
    background: var(--sunk);
    font-weight: 700;
  }
  .won {
    border-color: var(--shadow);
  }
  .won .state {
    background: var(--mint);
    color: var(--on-bright);
  }
</style>
