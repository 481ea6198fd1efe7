<!-- @component The checklist on a big screen. Nobody can scroll it, so it turns its own pages. -->
<script lang="ts">
  import type { Checklist } from "../../search/replies";
  import { spelled } from "../../search/spellings.svelte";
  import Word from "../../search/Word.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import { t } from "../../ui/text";

  const TURN_MS = 8000;

  const { checklist }: { checklist: Checklist } = $props();

  let turns = $state(0);
  $effect(() => {
    const timer = setInterval(() => turns++, TURN_MS);
    return () => clearInterval(timer);
  });

  const sought = $derived(checklist.words.filter(({ times }) => !times));
  const clued = $derived(sought.filter(({ clue }) => clue));
  const clue = $derived(clued[turns % clued.length]);
  const pageSize = $derived(clue ? 10 : 16);
  const page = $derived.by(() => {
    // When the words do not all fit, those already found are left out.
    const words = checklist.total > pageSize ? sought : checklist.words;
    const start = (turns % Math.ceil(words.length / pageSize)) * pageSize;
    return words.slice(start, start + pageSize);
  });
</script>

<h2>
  {t("{found, number} of {total, number} found", {
    found: checklist.found,
    total: checklist.total,
  })}
</h2>
<ul class="plain-list" aria-label={t("Checklist")}>
  {#each page as { word, times } (word)}
    <li class={["chip word", { done: times }]} style:--letters={spelled(word).length}>
      {#if times}<Icon path={check} /><span class="sr-only">{t("found:")}</span>{/if}
      <Word {word} />
    </li>
  {/each}
</ul>
{#if clue}<p class="notice"><b class="word"><Word word={clue.word} />:</b> {clue.clue}</p>{/if}

<style>
  ul {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }
  li {
    justify-content: center;
    height: 1.85rem;
    padding: 0;
    font-size: min(1.2rem, 62cqw / (var(--letters) + 2));
    white-space: nowrap;
  }
  p {
    line-height: 1.2;
  }
</style>
