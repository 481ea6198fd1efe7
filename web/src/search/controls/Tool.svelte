<!-- @component One button of a row whose class is "tool-row". -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../../ui/Icon.svelte";

  const { label, icon, ...rest }: { label: string; icon: string } & HTMLButtonAttributes = $props();
</script>

<button {...rest}><Icon path={icon} /><span>{label}</span></button>
