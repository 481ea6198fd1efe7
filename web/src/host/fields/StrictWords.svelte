<!-- @component The setting that keeps rude words off the big screen, in either game. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "./Toggle.svelte";

  const { on, onchange }: { on: boolean; onchange: (on: boolean) => unknown } = $props();
</script>

<Toggle
  label={t("Classroom words only")}
  hint={t("Refuses sexual, drug and insulting words, unless they are on your list.")}
  {on}
  {onchange}
/>
