<!-- @component The player's board, with how many answers each row left possible. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Rows from "./Rows.svelte";
  import { isSolved, wordsLeft, type MarkedWord, type Words } from "./words";

  const { rows, words }: { rows: MarkedWord[]; words?: Words } = $props();

  const notes = $derived(
    words &&
      wordsLeft(rows, words).map((count, i) =>
        isSolved([rows[i]!])
          ? t("Got it!")
          : t("{count, plural, one {# word left} other {# words left}}", { count }),
      ),
  );
</script>

<div><Rows {rows} {notes} /></div>

<style>
  div {
    width: 14.5em;
    margin-inline: auto;
    font-size: clamp(0.9rem, min(5vw, 2.7vh), 1.4rem);
  }
</style>
