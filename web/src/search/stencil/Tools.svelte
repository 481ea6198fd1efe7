<!-- @component The stencil's buttons in the drawing mode's card. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { share } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { shapes } from "./icons";
  import type { Stencils } from "./stencils.svelte";

  const { stencils }: { stencils: Stencils } = $props();
</script>

{#if stencils.problem}<p role="alert">{stencils.problem}</p>{/if}
{#if stencils.stencil}
  <button class="button small" onclick={() => stencils.share()}>
    <Icon path={share} />{t("Share")}
  </button>
{/if}
<button class="button small" onclick={() => (stencils.isSheetOpen = true)}>
  <Icon path={shapes} />{t("Stencils")}
</button>

<style>
  p {
    width: 100%;
    color: var(--danger);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
