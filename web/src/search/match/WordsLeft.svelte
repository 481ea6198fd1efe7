<!-- @component The host's words that a board still has, and those that have been found on it. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { boxOfBoard, letterAt, spell } from "../board/letters";
  import type { Cell } from "../box";
  import { Dictionary, pack } from "../play/dictionary";
  import { wordsFrom } from "../play/hints";
  import type { MatchBoard } from "../replies";
  import Word from "../Word.svelte";
  import type { Match } from "./match.svelte";

  const { match, board }: { match: Match; board: MatchBoard } = $props();

  const listed = $derived(board.listed);
  const dictionary = $derived(
    new Dictionary(
      pack(listed.map((word) => ({ word, common: true, known: true, suitable: true }))),
    ),
  );
  const left = $derived.by(() => {
    const grid = { spell: (cells: Cell[]) => spell(board, cells) };
    const isFree = (cell: Cell) => !!letterAt(board, cell) && !match.findAt(cell);
    const found = wordsFrom(boxOfBoard(board), { grid, dictionary, isFree });
    return found.map(({ word }) => word);
  });
  const isTaken = (word: string) => board.finds.some((find) => find.word === word);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
<ul class="plain-list" aria-label={t("Words to find")} tabindex="0">
  {#each listed as word (word)}
    {#if left.includes(word)}
      <li><Word {word} /></li>
    {:else if isTaken(word)}
      <li class="muted"><span class="sr-only">{t("found:")}</span><s><Word {word} /></s></li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 0 0.9em;
    height: 100%;
    overflow-y: auto;
    font-weight: 700;
    line-height: 1.3;
  }
</style>
