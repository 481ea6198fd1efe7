<!-- @component Recaps a game row by row, sized by the text around it. -->
<script lang="ts">
  import { percentage } from "../ui/format";
  import Rich from "../ui/Rich.svelte";
  import { upper } from "../ui/spoken.svelte";
  import { rich, t } from "../ui/text";
  import type { Row } from "./messages";
  import Word from "./Word.svelte";

  const { rows }: { rows: Row[] } = $props();

  const left = ({ marks, remaining }: Row) =>
    /^c+$/.test(marks)
      ? t("Solved")
      : t("{count, plural, one {# answer left} other {# answers left}}", { count: remaining ?? 0 });
</script>

<ol class="plain-list" aria-label={t("Recap")}>
  {#each rows as row (row.word)}
    <li>
      <Word word={row.word} marks={row.marks} />
      {#if row.remaining !== undefined}<b>{left(row)}</b>{/if}
      <small>
        <strong>
          {t("{share} of {total, plural, one {# vote} other {# votes}}", {
            share: percentage(row.votes, row.total),
            total: row.total,
          })}
        </strong>
        {#if row.runners_up?.length}
          {const words = $derived(
            row.runners_up
              .map(({ word, votes }) => `${upper(word)}\u00a0${percentage(votes, row.total)}`)
              .join(", "),
          )}
          · <Rich text={rich("beat <word>{words}</word>", { words })} />
        {/if}
      </small>
    </li>
  {/each}
</ol>

<style>
  ol {
    container-type: inline-size;
    display: grid;
    gap: 0.7em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.5em;
  }
  b {
    font-size: 0.9em;
  }
  small {
    width: 100%;
    color: var(--muted);
    font-size: 0.82em;
  }
</style>
