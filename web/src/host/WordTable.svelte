<!-- @component A host's words, each with its clue if any has one. It scrolls when long. -->
<script lang="ts">
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";

  interface Props {
    words: string[];
    clues: Record<string, string>;
    spellings: Record<string, string>;
  }

  const { words, clues, spellings }: Props = $props();

  // A Map, since a list may hold a word such as "constructor".
  const clueOf = $derived(new Map(Object.entries(clues)));
  const spellingOf = $derived(new Map(Object.entries(spellings)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ul class={["plain-list", { cluster: !clueOf.size }]} aria-label={t("Words")} tabindex="0">
  {#each words as word (word)}
    <li>
      <b class="chip" translate="no" lang={spoken.lang}>{spellingOf.get(word) ?? word}</b>
      <span>{clueOf.get(word)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 16em;
    overflow-y: auto;
    font-size: 0.9em;
  }
  .cluster {
    gap: 0.3em;
  }
  ul:not(.cluster) li {
    display: grid;
    grid-template-columns: minmax(7.5em, max-content) 1fr;
    place-items: baseline start;
    gap: 0.5em;
    padding-block: 0.15em;
  }
</style>
