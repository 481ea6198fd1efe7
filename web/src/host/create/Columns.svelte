<!-- @component The top of each column of a list, with a choice of what it is used for. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import type { DraftList, Role } from "./list.svelte";

  const ROLES: [Role, string][] = [
    ["word", t("Words")],
    ["clue", t("Clues")],
    ["unused", t("Not used")],
  ];

  const { list }: { list: DraftList } = $props();
  const id = $props.id();
</script>

{#each list.columns as { name, sample, role }, at (at)}
  <fieldset>
    <legend translate="no">
      <b>{name || t("Column {number}", { number: at + 1 })}</b>
      <span class="muted">{sample.filter(Boolean).join(" · ")}</span>
    </legend>
    {#each ROLES as [each, label] (each)}
      <label class={{ chosen: each === role }}>
        <input
          type="radio"
          name="{id}-{at}"
          checked={each === role}
          onchange={() => list.assign(at, each)}
        />
        {label}
      </label>
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    display: flex;
    gap: 0.3em;
    min-width: 0;
    margin-top: 0.4em;
    padding: 0;
    border: 0;
  }
  legend {
    max-width: 100%;
    padding: 0 0 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  label {
    position: relative;
    flex: 1 1 auto;
    padding: 0.45em 0.3em;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  .chosen {
    border-color: var(--shadow);
    background: var(--sun);
    color: var(--on-bright);
    font-weight: 700;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
