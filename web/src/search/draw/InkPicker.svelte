<!-- @component Chooses an ink, or 0 for the colour of a word's length. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { INKS } from "../inks";
  import { RIBBON_COLOURS } from "../render/palette";

  let { ink = $bindable(), inksOnly }: { ink: number; inksOnly?: boolean } = $props();

  const group = $props.id();
  const choices = [
    { number: 0, colour: `conic-gradient(${RIBBON_COLOURS.join()})`, name: t("Colour by length") },
    ...INKS,
  ];
</script>

<fieldset>
  <legend>{t("Ink: {name}", { name: choices.find(({ number }) => number === ink)!.name })}</legend>
  {#each inksOnly ? INKS : choices as { number, colour, name } (number)}
    <label title={name}>
      <input
        type="radio"
        name={group}
        value={number}
        aria-label={name}
        style:background={colour}
        bind:group={ink}
      />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0.3rem 0.3rem 0.35rem;
    font-size: 0.95rem;
    font-weight: 800;
  }
  label {
    display: grid;
    place-items: center;
    height: 2.6rem;
    cursor: pointer;
  }
  input {
    width: 1.8rem;
    height: 1.8rem;
    margin: 0;
    border: 2px solid var(--muted);
    border-radius: 50%;
    outline-offset: 5px;
    appearance: none;
    cursor: inherit;
    forced-color-adjust: none;
  }
  input:checked {
    border-color: var(--paper);
    box-shadow: 0 0 0 4px var(--ink);
  }
</style>
