<!-- @component One of a puzzle's words with its whole clue, and the offer of its first letter. -->
<script lang="ts">
  import type { ApiError } from "../../net/api";
  import { announce, toast } from "../../ui/notices.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import type { MatchBoard } from "../replies";
  import type { Puzzle } from "./puzzle.svelte";

  interface Props {
    puzzle: Puzzle;
    board: MatchBoard;
    position: number;
    onclose: () => void;
  }

  const { puzzle, board, position, onclose }: Props = $props();

  const { spelling, clue, length, found, first } = $derived(board.puzzle!.words[position]!);
  const size = $derived(t("{count, plural, one {# letter} other {# letters}}", { count: length }));
  const where = $derived(
    first &&
      t("It starts with the ringed {letter}, in row {row} and column {column}.", {
        letter: upper(first.letter),
        row: first.y - board.y + 1,
        column: first.x - board.x + 1,
      }),
  );

  let hasAsked = $state(false);
  async function ask() {
    hasAsked = true;
    await puzzle.askForHint(position).catch((error: ApiError) => toast(error.message, "bad"));
  }
  $effect(() => {
    if (!hasAsked || !where) return;
    const text = where;
    onclose();
    setTimeout(() => announce(text)); // The sheet's own announcer goes with it.
  });
</script>

<Sheet title={spelling ?? size} {onclose}>
  {#if clue}<p class="clue">{clue}</p>{/if}
  {#if found}
    <p class="muted">{t("You have found this word.")}</p>
  {:else if where}
    <p>{where}</p>
  {:else}
    <button class="button primary" disabled={!puzzle.isOpen} onclick={ask}>
      {t("Show the first letter")}
    </button>
    <p class="muted">
      {t("The word is then worth {count, plural, one {# point} other {# points}} less.", {
        count: board.puzzle!.hint_cost,
      })}
    </p>
  {/if}
</Sheet>

<style>
  .clue {
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
