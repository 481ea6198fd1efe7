<!-- @component A list as the server read it: the words, and all that it left out. -->
<script lang="ts">
  import { count, number } from "../../ui/format";
  import WordTable from "../WordTable.svelte";
  import type { ParsedList } from "./list.svelte";

  const { parsed }: { parsed: ParsedList } = $props();

  const { words, clues, skipped, notes } = $derived(parsed);
  const clueCount = $derived(Object.keys(clues).length);
</script>

<section class="card panel stack" aria-label="Your list, as read">
  <p role="status">
    <b class={{ problem: !words.length }}>
      {words.length ? `${count(words.length, "word")} ready` : "No usable word yet"}
    </b>
    {#if clueCount}· {count(clueCount, "clue")}{/if}
    {#if skipped.length}· <span class="problem">{number(skipped.length)} skipped</span>{/if}
  </p>
  {#each notes as note, i (i)}<p class="notice">{note}</p>{/each}
  {#if words.length}<WordTable {words} {clues} />{/if}
  {#if skipped.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul class="plain-list" aria-label="Skipped" tabindex="0">
      {#each skipped as { text, reason }, i (i)}
        <li><s class="problem">{text}</s> <span class="muted">{reason}</span></li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    border-color: var(--line);
    box-shadow: none;
  }
  ul {
    max-height: 12em;
    padding-top: 0.6em;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    font-size: 0.9em;
  }
  s {
    margin-right: 0.3em;
    text-decoration-thickness: 1px;
  }
</style>
