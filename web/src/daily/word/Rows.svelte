<!-- @component A finished board, with a note beside each row. It is sized by the text around it. -->
<script lang="ts">
  import MarkedRow from "./MarkedRow.svelte";

  interface Props {
    title?: string;
    rows: { word: string | null; marks: string }[];
    notes?: string[];
    /** Plays the rows one after another, as if they were being guessed now. */
    replays?: boolean;
  }

  const { title, rows, notes = [], replays }: Props = $props();
</script>

<figure>
  {#if title}<figcaption>{title}</figcaption>{/if}
  <ol class={["plain-list", { replays }]}>
    {#each rows as { word, marks }, i (i)}
      <li style:--row={i}>
        <MarkedRow {word} {marks} />
        {#if notes[i]}<small class="muted">{notes[i]}</small>{/if}
      </li>
    {/each}
  </ol>
</figure>

<style>
  figcaption {
    margin-bottom: 0.4rem;
    font-size: 0.95rem;
    font-weight: 750;
  }
  ol {
    display: grid;
    gap: 0.2em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  small {
    font-size: max(0.72rem, 0.7em);
    line-height: 1.1;
  }
  .replays li {
    animation: arrive 0.4s calc(0.3s + var(--row) * 0.35s) var(--spring) backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-0.8em) scale(0.8);
    }
  }
</style>
