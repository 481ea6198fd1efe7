<!-- @component What a lobby says about the match to come. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { SHAPES } from "../puzzle/wording";
  import type { PuzzleSettings } from "../replies";

  const { seconds, puzzle }: { seconds: number; puzzle?: PuzzleSettings | null } = $props();
</script>

<p>
  {#if seconds}<b>
      {seconds % 60
        ? t("{count, plural, one {# second} other {# seconds}}.", { count: seconds })
        : t("{count, plural, one {# minute} other {# minutes}}.", { count: seconds / 60 })}
    </b>{/if}
  {#if puzzle}
    {puzzle.clues_only
      ? t("Solve each clue, and find its word on a board of your own.")
      : t("Find the listed words on a board of your own.")}
    {SHAPES[puzzle.difficulty]}
  {:else}
    {t("Slide through a word before someone else does. Words can bend, and long ones score most.")}
  {/if}
</p>
