<!-- @component The checklist as players see it, and the clues that the host has yet to give. -->
<script lang="ts">
  import Summary from "../../search/panels/Summary.svelte";
  import WordList from "../../search/panels/WordList.svelte";
  import { t } from "../../ui/text";
  import Toggle from "../fields/Toggle.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const checklist = $derived(hosted.checklist.value);
</script>

{#if checklist}
  {#if checklist.summary}<Summary
      world={hosted.world}
      summary={checklist.summary}
      total={checklist.total}
    />{/if}
  {#if checklist.words.some((word) => word.has_clue)}
    <Toggle
      label={t("Show the clues")}
      hint={t("Everyone sees the definitions in the checklist.")}
      on={!hosted.hiddenClues}
      onchange={(on) => hosted.revealClues(on)}
    />
  {/if}
  <div>
    <WordList
      {checklist}
      onvisit={(find) => moderation.visitFind(find)}
      onreveal={(word) => hosted.revealClues(true, [word])}
    />
  </div>
{/if}
