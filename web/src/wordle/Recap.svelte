<!-- @component Recaps a game row by row, sized by the text around it. -->
<script lang="ts">
  import { count, percent } from "../ui/format";
  import type { Row } from "./messages";
  import Word from "./Word.svelte";

  const { rows }: { rows: Row[] } = $props();

  const left = ({ marks, remaining }: Row) =>
    /^c+$/.test(marks) ? "Solved" : `${count(remaining ?? 0, "answer")} left`;
</script>

<ol class="plain-list" aria-label="Recap">
  {#each rows as row (row.word)}
    <li>
      <Word word={row.word} marks={row.marks} />
      {#if row.remaining !== undefined}<b>{left(row)}</b>{/if}
      <small>
        <strong>{percent(row.votes, row.total)}% of {count(row.total, "vote")}</strong>
        {#if row.runners_up?.length}
          · beat <span translate="no">
            {row.runners_up
              .map(({ word, votes }) => `${word.toUpperCase()}\u00a0${percent(votes, row.total)}%`)
              .join(", ")}
          </span>
        {/if}
      </small>
    </li>
  {/each}
</ol>

<style>
  ol {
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
