<!-- @component The language that a new game is played in. It follows the list until it is chosen. -->
<script lang="ts">
  import { languageName } from "../../ui/format";
  import { LANGUAGES } from "../../daily/language.svelte";
  import { t } from "../../ui/text";
  import type { DraftList } from "./list.svelte";

  const { list }: { list: DraftList } = $props();
  const id = $props.id();
</script>

<div class="setting">
  <p class="grow">
    <label for={id}>{t("Language of the words")}</label>
    <span class="hint" id="{id}-hint">
      {#if list.language === "other"}{t("Its letters come from your list.")}{/if}
    </span>
  </p>
  <select {id} class="field" aria-describedby="{id}-hint" bind:value={list.language}>
    {#each LANGUAGES as code (code)}
      <option value={code} lang={code} translate="no">{languageName(code)}</option>
    {/each}
    <option value="other">{t("Another")}</option>
  </select>
</div>

<style>
  select {
    width: auto;
    padding-inline: 0.4em;
  }
</style>
