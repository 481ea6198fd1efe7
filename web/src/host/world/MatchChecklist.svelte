<!-- @component The host's list in a match, with the words that have been found in it ticked. -->
<script lang="ts">
  import type { MatchBoard } from "../../search/replies";
  import Word from "../../search/Word.svelte";
  import type { World } from "../../search/world/world.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import { t } from "../../ui/text";

  const { world, boards, most }: { world: World; boards: MatchBoard[]; most: number } = $props();

  const listed = $derived(world.status?.checklist ? world.grid!.spec.words : []);
  const taken = $derived(new Set(boards.flatMap(({ finds }) => finds.map(({ word }) => word))));
  const found = $derived(listed.filter((word) => taken.has(word)).length);
  /** A list that does not fit shows the words that are on the boards now. */
  const shown = $derived.by(() => {
    if (listed.length <= most) return listed;
    return [...new Set(boards.flatMap((board) => (board.done ? [] : board.listed)))].slice(0, most);
  });
</script>

{#if listed.length}
  <section class="backed" aria-label={t("Checklist")}>
    <ul class="plain-list cluster">
      <li>
        <b>{t("{found, number} of {total, number} found", { found, total: listed.length })}</b>
      </li>
      {#each shown as word (word)}
        <li class={["chip", { done: taken.has(word) }]}>
          {#if taken.has(word)}<Icon path={check} /><span class="sr-only">{t("found:")}</span>{/if}
          <Word {word} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    justify-content: center;
    gap: 0.25em;
    font-size: 0.8em;
  }
</style>
