<!-- @component A text field with a button that saves it. Refused text stays, so that it can be corrected. -->
<script lang="ts">
  import { atMost } from "../../ui/length";

  interface Props {
    label: string;
    action: string;
    value: string;
    placeholder?: string;
    maxlength: number;
    onsave: (text: string) => Promise<boolean>;
  }

  const { label, action, value, placeholder, maxlength, onsave }: Props = $props();
  const id = $props.id();

  let draft = $state<string>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const sent = draft ?? value;
    // Anything that was typed during the save is kept.
    if ((await onsave(sent)) && draft === sent) draft = undefined;
  }
</script>

<form class="cluster" onsubmit={save}>
  <label for={id}>{label}</label>
  <input
    {id}
    class="field grow"
    autocomplete="off"
    {placeholder}
    {@attach atMost(maxlength, draft ?? value)}
    bind:value={() => draft ?? value, (text) => (draft = text)}
  />
  <button class="button" disabled={(draft ?? value) === value}>{action}</button>
</form>

<style>
  form {
    row-gap: 0.25em;
  }
  label {
    width: 100%;
    font-weight: 700;
  }
</style>
