<!-- @component Chooses the language of the words, which need not be the interface's. -->
<script lang="ts">
  import { languageName } from "../ui/format";
  import { t } from "../ui/text";
  import { dailyLanguage, LANGUAGES } from "./language.svelte";

  function choose({ currentTarget: choice }: { currentTarget: HTMLSelectElement }) {
    dailyLanguage.choose(choice.value);
  }
</script>

<select aria-label={t("Language of the words")} value={dailyLanguage.code} onchange={choose}>
  {#each LANGUAGES as code (code)}
    <option value={code} lang={code}>{languageName(code)}</option>
  {/each}
</select>

<style>
  select {
    flex: none;
    min-height: 2.25rem;
    padding: 0 0.3em;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--card);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
