<!-- @component How a game ended, its answer, and what an English answer means. -->
<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { isSolved, shownAnswer, type MarkedWord } from "./words";

  const { rows, answer, spelling }: { rows: MarkedWord[]; answer: string; spelling: string } =
    $props();

  // The keyboard has gone, so this takes the focus, and a screen reader says the result.
  const takeFocus = (heading: HTMLElement) => {
    if (!document.activeElement?.matches("select")) heading.focus({ preventScroll: true });
  };
</script>

<div>
  <h2 tabindex="-1" {@attach takeFocus}>
    <small>
      {isSolved(rows)
        ? t("{rows, plural, one {Solved in # guess!} other {Solved in # guesses!}}", {
            rows: rows.length,
          })
        : t("Not this time. The word was")}
    </small>
    <span translate="no" lang={spoken.lang}>
      {shownAnswer(answer, spelling)}
    </span>
  </h2>
  {#if spoken.lang === "en"}<div class="muted"><Definition word={answer} /></div>{/if}
</div>

<style>
  div {
    text-align: center;
  }
  h2 {
    display: grid;
    outline: 0;
    font-size: clamp(2rem, 5.5vh, 3rem);
    letter-spacing: 0.02em;
  }
  small {
    font-size: 0.5em;
    letter-spacing: -0.01em;
  }
</style>
