<!-- @component The number of teams. `onchange` may refuse with false. -->
<script lang="ts">
  import { t } from "../../ui/text";

  const {
    hint,
    value,
    onchange,
  }: { hint: string; value: number; onchange: (teams: number) => unknown } = $props();
  const id = $props.id();

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    if ((await onchange(Number(select.value))) === false) select.value = String(value);
  }
</script>

<div class="setting">
  <p class="grow">
    <label for={id}>{t("Teams")}</label>
    <span class="hint" id="{id}-hint">{hint} {t("Set in the lobby, or after a match.")}</span>
  </p>
  <select {id} class="field" aria-describedby="{id}-hint" {value} onchange={choose}>
    {#each [0, 2, 3, 4] as teams (teams)}<option value={teams}>{teams || t("None")}</option>{/each}
  </select>
</div>

<style>
  select {
    width: 5.5em;
    padding-inline: 0.4em;
  }
</style>
