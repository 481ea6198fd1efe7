<!-- @component A sheet that fills the window with a time-lapse, whose code it loads on opening. -->
<script lang="ts">
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import type { View } from "../map/view";
  import type { World } from "../world/world.svelte";

  interface Props {
    world: World;
    view: View;
    /** It starts with the whole world, and not with the view. */
    whole?: boolean;
    onclose: () => void;
  }

  const { world, view, whole = false, onclose }: Props = $props();
</script>

<!-- The keys of the page underneath must not work through the sheet. -->
<div role="presentation" onkeydown={(event) => event.stopPropagation()}>
  <Sheet title={t("Time-lapse")} {onclose}>
    {#await import("./Timelapse.svelte")}
      <p class="muted">{t("Loading…")}</p>
    {:then { default: Timelapse }}
      <Timelapse {world} {view} {whole} />
    {:catch}
      <p role="alert">{t("The time-lapse could not be loaded. Reload the page, and try again.")}</p>
    {/await}
  </Sheet>
</div>

<style>
  div {
    display: contents;
  }
  div > :global(dialog.card) {
    width: 100%;
    height: 100%;
    max-height: none;
    border: 0;
    border-radius: 0;
  }
  div :global(.inside) {
    grid-template-rows: auto minmax(5rem, 1fr);
    gap: 0.5rem;
    height: 100%;
  }
</style>
