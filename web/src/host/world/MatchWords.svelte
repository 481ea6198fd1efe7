<!-- @component A match's words, for erasing one. New ones go at the end, so that no row moves. -->
<script lang="ts">
  import { cellBox } from "../../search/box";
  import type { BoardFind, MatchBoard } from "../../search/replies";
  import { spelled } from "../../search/spellings.svelte";
  import Word from "../../search/Word.svelte";
  import { t } from "../../ui/text";
  import type { Moderation } from "./moderation.svelte";

  const MOST_SHOWN = 100;

  const { boards, moderation }: { boards: MatchBoard[]; moderation: Moderation } = $props();

  const keyOf = ({ x, y, steps }: BoardFind) => `${x},${y},${steps}`;
  let order: string[] = [];
  const finds = $derived.by(() => {
    const current = new Map(
      boards.flatMap((board) => board.finds).map((each) => [keyOf(each), each]),
    );
    order = [...new Set([...order, ...current.keys()])].filter((key) => current.has(key));
    return order.map((key) => current.get(key)!);
  });
  let search = $state("");
  const found = $derived(
    finds.filter(({ word, name }) =>
      `${word} ${spelled(word)} ${name}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
</script>

<h2>{t("{count, plural, one {# word found} other {# words found}}", { count: finds.length })}</h2>
<input
  class="field"
  type="search"
  aria-label={t("Find a word")}
  placeholder={t("Find a word or a name")}
  bind:value={search}
/>
<ul class="item-list" aria-label={t("Words")}>
  {#each found.slice(0, MOST_SHOWN) as find (keyOf(find))}
    <li>
      <p class="grow" translate="no">
        <b class="word"><Word word={find.word} /></b> <small>{find.name}, +{find.points}</small>
      </p>
      <button class="button small" onclick={() => moderation.eraseBox(cellBox([find.x, find.y]))}>
        {t("Erase")} <span class="sr-only"><Word word={find.word} /></span>
      </button>
    </li>
  {/each}
</ul>
{#if found.length > MOST_SHOWN}
  <p class="hint">
    {t("And {count, number} more. Search to find them.", { count: found.length - MOST_SHOWN })}
  </p>
{/if}
