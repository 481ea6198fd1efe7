<!-- @component The host's words that are still on a board, in a language where no others count. -->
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

  const listed = $derived(match.world.grid!.spec.words);
  const dictionary = $derived(
    new Dictionary(pack(listed.map((word) => ({ word, common: true, suitable: true })))),
  );
  const words = $derived.by(() => {
    const grid = { spell: (cells: Cell[]) => spell(board, cells) };
    const isFree = (cell: Cell) => !!letterAt(board, cell) && !match.findAt(cell);
    const found = wordsFrom(boxOfBoard(board), { grid, dictionary, isFree });
    return [...new Set(found.map(({ word }) => word))].sort();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
<ul class="plain-list" aria-label={t("Words to find")} tabindex="0">
  {#each words as word (word)}<li><Word {word} /></li>{/each}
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
