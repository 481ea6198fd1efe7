<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "./Toggle.svelte";

  const { on, onchange }: { on: boolean; onchange: (on: boolean) => unknown } = $props();
</script>

<Toggle
  label={t("Hide the code")}
  hint={t("Keeps the code and QR code off your screens.")}
  {on}
  {onchange}
/>
