<!-- @component Radio buttons as cards. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    choices: Record<Value, { name: string; about: string }>;
    value: Value;
  }

  let { legend, choices, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each Object.keys(choices) as Value[] as key (key)}
    <label class={{ chosen: key === value }}>
      <input type="radio" {name} value={key} bind:group={value} />
      <b>{choices[key].name}</b>
      <small>{choices[key].about}</small>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6em;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.3em;
    padding: 0;
    font-weight: 700;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.15em;
    padding: 0.6em 0.75em;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.2;
  }
  label:last-of-type:nth-of-type(odd) {
    grid-column: 1 / -1;
  }
  small {
    color: var(--muted);
  }
  .chosen {
    --muted: var(--on-bright);
    border-color: var(--shadow);
    background: var(--sun);
    box-shadow: 0 3px var(--shadow);
    color: var(--on-bright);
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
  input:focus-visible {
    outline-offset: 4px;
  }
</style>
