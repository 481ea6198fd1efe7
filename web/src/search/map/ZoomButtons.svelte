<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { plus } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { minus } from "../icons";
  import type { Camera } from "./camera.svelte";

  const { camera }: { camera: Camera } = $props();
</script>

<div class="card">
  <button class="icon-button" aria-label={t("Zoom in")} onclick={() => camera.zoomBy(2)}>
    <Icon path={plus} />
  </button>
  <button class="icon-button" aria-label={t("Zoom out")} onclick={() => camera.zoomBy(0.5)}>
    <Icon path={minus} />
  </button>
</div>

<style>
  div {
    display: grid;
    width: fit-content;
    border-radius: 1.5rem;
  }
</style>
