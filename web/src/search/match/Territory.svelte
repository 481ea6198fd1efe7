<!-- @component All of a match's boards side by side, as large as their parent lets them be. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Board from "../board/Board.svelte";
  import type { MatchBoard } from "../replies";
  import { spelled } from "../spellings.svelte";
  import { ribbonsOf } from "./colours";
  import { fitBoards } from "./fit";

  /** Letters in cells smaller than this cannot be read across a room. */
  const READABLE_PX = 15;

  const { boards }: { boards: MatchBoard[] } = $props();

  let width = $state(0);
  let height = $state(0);
  const across = $derived(boards[0]?.rows[0]?.length ?? 8);
  const { columns, cell } = $derived(fitBoards(boards.length, width, height, [across + 1, 11]));
</script>

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <ul
    class="plain-list"
    aria-label={t("Boards")}
    style:--cell="{cell}px"
    style:--columns={columns}
    style:--across={across}
  >
    {#each boards as board (board.number)}
      <li class={{ done: board.done }}>
        <Board {board} ribbons={ribbonsOf(board)} tiny={cell < READABLE_PX} />
        <span class="sr-only">
          {board.finds.map(({ word }) => spelled(word)).join(", ") || t("No words yet")}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .frame {
    position: relative;
    min-height: 0;
  }
  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    width: calc(var(--columns) * var(--cell) * (var(--across) + 1) + 1px);
    margin: auto;
  }
  /* With its margin and padding, a board takes one cell more each way. */
  li {
    position: relative;
    width: calc(var(--cell) * (var(--across) + 0.4));
    height: calc(var(--cell) * 10.4);
    margin: calc(var(--cell) * 0.3);
    padding: calc(var(--cell) * 0.2);
    border-radius: calc(var(--cell) * 0.6);
    background: var(--card);
    box-shadow: 0 0 0 clamp(1px, var(--cell) * 0.1, 3px) var(--edge);
  }
  .done {
    background: var(--sunk);
    box-shadow: none;
    color: var(--muted);
  }
</style>
