<!-- @component The controls of the drawing mode. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { replay } from "../icons";
  import type { Play } from "../play/play.svelte";
  import InkPicker from "./InkPicker.svelte";

  interface Props {
    play: Play;
    onreplay: () => void;
    /** Takes the place of the inks. */
    top?: Snippet;
    /** More buttons. */
    children: Snippet;
  }

  const { play, onreplay, top, children }: Props = $props();
</script>

<section class="card" aria-label={t("Drawing")}>
  <button class="icon-button" aria-label={t("Stop drawing")} onclick={() => (play.drawing = false)}>
    <Icon path={close} />
  </button>
  {#if top}
    {@render top()}
  {:else}
    <InkPicker bind:ink={() => play.ink, (ink) => play.chooseInk(ink)} />
  {/if}
  <div class="tools">
    {@render children()}
    <button class="button small" onclick={onreplay}>
      <Icon path={replay} />
      {t("Time-lapse")}
    </button>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.4rem 0.5rem 0.5rem;
  }
  .icon-button {
    position: absolute;
    top: 0;
    right: 0.1rem;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0 0.2rem 0.25rem;
  }
</style>
