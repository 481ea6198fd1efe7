<!-- @component How hard a puzzle is, on the form and in the console alike. -->
<script lang="ts" module>
  export type Difficulty = "straight" | "bends" | "winding";
</script>

<script lang="ts">
  import { SHAPES } from "../../search/puzzle/wording";
  import { t } from "../../ui/text";
  import Toggle from "./Toggle.svelte";

  const DIFFICULTIES: Record<Difficulty, { name: string; about: string }> = {
    straight: { name: t("Straight"), about: SHAPES.straight },
    bends: { name: t("Bends"), about: SHAPES.bends },
    winding: { name: t("Winding"), about: SHAPES.winding },
  };

  interface Props {
    difficulty: Difficulty;
    cluesOnly: boolean;
    /** It may refuse with false. */
    onchange: (changes: { difficulty?: Difficulty; clues_only?: boolean }) => unknown;
  }

  const { difficulty, cluesOnly, onchange }: Props = $props();
  const id = $props.id();

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const wanted = select.value as Difficulty;
    if ((await onchange({ difficulty: wanted })) === false) select.value = difficulty;
  }
</script>

<div class="setting">
  <p class="grow">
    <label for={id}>{t("Difficulty")}</label>
    <span class="hint" id="{id}-hint">{DIFFICULTIES[difficulty].about}</span>
  </p>
  <select {id} class="field" aria-describedby="{id}-hint" value={difficulty} onchange={choose}>
    {#each Object.entries(DIFFICULTIES) as [value, { name }] (value)}
      <option {value}>{name}</option>
    {/each}
  </select>
</div>
<Toggle
  label={t("Clues only")}
  hint={t("Pupils see the clues, and work out the words. Your list needs clues.")}
  on={cluesOnly}
  onchange={(clues_only) => onchange({ clues_only })}
/>

<style>
  select {
    width: auto;
    padding-inline: 0.4em;
  }
</style>
