<!-- @component The alphabet, with what the rows have placed, found and ruled out. -->
<script lang="ts">
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { bestMarks } from "../../wordle/marks";
  import type { Row } from "../../wordle/messages";
  import Tile from "../../wordle/Tile.svelte";

  const { rows }: { rows: Row[] } = $props();

  const marks = $derived(bestMarks(rows));
  const letters = $derived([...spoken.letters.alphabet]);
  const marked = (mark: string) => letters.filter((each) => marks[each] === mark).join(" ");
</script>

<div class="fit">
  <div
    role="img"
    aria-label={t("Placed: {placed}. Found: {found}. Ruled out: {out}.", {
      placed: marked("c"),
      found: marked("p"),
      out: marked("a"),
    })}
    style:--across={Math.max(9, Math.ceil(letters.length / 2))}
  >
    {#each letters as letter (letter)}
      <span class={{ out: marks[letter] === "a" }}><Tile {letter} mark={marks[letter]} /></span>
    {/each}
  </div>
</div>

<style>
  .fit {
    container-type: inline-size;
  }
  [role="img"] {
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    justify-content: center;
    font-size: min(1.3rem, 100cqw / var(--across) / 1.3);
  }
  span {
    display: flex;
  }
  /* The marks are drawn tighter than on the board, so that the letters stay large. */
  span :global(.tile) {
    width: 1.3em;
    height: 1.3em;
  }
  .out {
    opacity: 0.3;
  }
</style>
