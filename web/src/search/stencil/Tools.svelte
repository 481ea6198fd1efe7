<!-- @component The stencil's buttons in the drawing mode's card. -->
<script lang="ts">
  import { share } from "../../ui/icons";
  import { t } from "../../ui/text";
  import Tool from "../controls/Tool.svelte";
  import { shapes } from "./icons";
  import type { Stencils } from "./stencils.svelte";

  const { stencils }: { stencils: Stencils } = $props();
</script>

<Tool label={t("Stencils")} icon={shapes} onclick={() => (stencils.isSheetOpen = true)} />
{#if stencils.stencil}<Tool label={t("Share")} icon={share} onclick={() => stencils.share()} />{/if}
