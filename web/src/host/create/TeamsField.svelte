<!-- @component The number of teams. `onchange` may refuse with false. -->
<script lang="ts">
  const { teams, onchange }: { teams: number; onchange: (teams: number) => unknown } = $props();
  const id = $props.id();

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    if ((await onchange(Number(select.value))) === false) select.value = String(teams);
  }
</script>

<div class="setting">
  <p class="grow">
    <label for={id}>Teams</label><span class="hint">You can change this in the lobby.</span>
  </p>
  <select {id} class="field" value={teams} onchange={choose}>
    {#each [0, 2, 3, 4] as each (each)}<option value={each}>{each || "None"}</option>{/each}
  </select>
</div>

<style>
  select {
    width: 5.5em;
    padding-inline: 0.5em 0;
  }
</style>
