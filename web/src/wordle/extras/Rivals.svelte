<!-- @component The words that each team has won, and the other teams' marks in miniature. -->
<script lang="ts">
  import TeamBadge from "../../match/TeamBadge.svelte";
  import { t } from "../../ui/text";
  import { spell } from "../marks";
  import { MAX_ROWS, type TeamBoard } from "../messages";
  import { teamBoards, type Room } from "../room";
  import { teamName } from "../wording";

  const { room }: { room: Room } = $props();

  const mine = $derived(room.match?.team);
  const boards = $derived(
    [...teamBoards(room)].sort((a, b) => Number(b.team === mine) - Number(a.team === mine)),
  );

  const cells = ({ marks }: TeamBoard) => [...marks.join("").padEnd(MAX_ROWS * room.length)];
  const describe = ({ marks }: TeamBoard) =>
    marks.length
      ? t("{rows, plural, one {# row} other {# rows}}, the last {marks}", {
          rows: marks.length,
          marks: spell("", marks.at(-1)!),
        })
      : t("No rows");
</script>

<div class={["rivals", { many: boards.length > 2 }]} role="group" aria-label={t("Teams")}>
  {#each boards as board (board.team)}
    <div
      class={["team", { mine: board.team === mine }]}
      role="group"
      aria-label={teamName(board.team)}
    >
      <p>
        <TeamBadge team={board.team} named={boards.length === 2} />
        <small>
          {board.team === mine
            ? t("You: {wins} won", { wins: board.wins })
            : t("{wins} won", { wins: board.wins })}
        </small>
      </p>
      {#if board.team !== mine}
        <div class="marks" role="img" aria-label={describe(board)} style:--length={room.length}>
          {#each cells(board) as mark, i (i)}<i data-mark={mark}></i>{/each}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .rivals {
    --cell: clamp(5px, 1.05vh, 12px);
    display: flex;
    flex: 1;
    gap: 0.3em;
    min-width: 0;
  }
  .team {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 2px 0.3em;
    border-radius: 0.7em;
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .many .marks {
    --cell: min(clamp(5px, 1.05vh, 12px), 14vw / var(--length) - 1px);
  }
  .many .team {
    gap: 0.3em;
    font-size: min(1em, 3.6vw);
  }
  .mine {
    background: var(--bubble);
    box-shadow: none;
  }
  p {
    display: grid;
    justify-items: center;
    line-height: 1.2;
    white-space: nowrap;
  }
  .marks {
    display: grid;
    grid-template-columns: repeat(var(--length), var(--cell));
    gap: 1px;
    forced-color-adjust: none;
  }
  i {
    height: var(--cell);
    background: var(--line);
    transition: transform 0.4s var(--spring);
  }
  [data-mark=" "] {
    transform: scale(0.3);
  }
  [data-mark="c"] {
    border-radius: 50%;
    background: var(--correct);
  }
  [data-mark="p"] {
    background: var(--present);
    transform: rotate(45deg) scale(0.85);
  }
  @media (min-width: 64rem) and (min-height: 37.5rem) {
    .rivals {
      flex-wrap: wrap;
      margin-bottom: 1em;
    }
    .team {
      padding: 0.4em;
    }
  }
</style>
