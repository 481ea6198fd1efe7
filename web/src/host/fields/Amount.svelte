<!-- @component A number within bounds. `onchange` hears of valid ones, and may refuse with false. -->
<script lang="ts">
  import { t } from "../../ui/text";

  interface Props {
    label: string;
    hint: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => unknown;
  }

  const { label, hint, value, min, max, onchange }: Props = $props();
  const id = $props.id();

  let isWrong = $state(false);

  async function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    isWrong = !input.validity.valid;
    if (isWrong) return;
    if ((await onchange(input.valueAsNumber)) === false) input.valueAsNumber = value;
  }
</script>

<div class="setting">
  <p class="grow">
    <label for={id}>{label}</label>
    <span class={["hint", { problem: isWrong }]} id="{id}-hint" aria-live="polite">
      {isWrong ? t("Not saved: give a whole number from {min} to {max}.", { min, max }) : hint}
    </span>
  </p>
  <input
    {id}
    class="field"
    type="number"
    inputmode="numeric"
    required
    aria-describedby="{id}-hint"
    aria-invalid={isWrong}
    {value}
    {min}
    {max}
    onchange={commit}
  />
</div>

<style>
  input {
    width: 5.5em;
  }
</style>
