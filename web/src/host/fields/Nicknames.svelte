<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "./Toggle.svelte";

  const { on, onchange }: { on: boolean; onchange: (on: boolean) => unknown } = $props();
</script>

<Toggle
  label={t("Nicknames")}
  hint={t("Players type a name. Rude ones are refused.")}
  {on}
  {onchange}
/>
