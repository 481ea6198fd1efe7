<!-- @component The controls of the drawing mode. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { t } from "../../ui/text";
  import Tool from "../controls/Tool.svelte";
  import { download, drop, replay } from "../icons";
  import type { Play } from "../play/play.svelte";
  import InkPicker from "./InkPicker.svelte";

  interface Props {
    play: Play;
    onreplay: () => void;
    onsave: () => void;
    /** Why a stencil's link could not be opened. */
    problem?: string;
    /** Takes the place of the inks, which a button then brings back. */
    top?: Snippet;
    /** More tools. */
    children: Snippet;
  }

  const { play, onreplay, onsave, problem, top, children }: Props = $props();

  let wantsInks = $state(false);
</script>

<section class="card" aria-label={t("Drawing")}>
  <button class="icon-button" aria-label={t("Stop drawing")} onclick={() => (play.drawing = false)}>
    <Icon path={close} />
  </button>
  {#if top && !wantsInks}
    {@render top()}
  {:else}
    <InkPicker bind:ink={() => play.ink, (ink) => play.chooseInk(ink)} />
    <p class="muted">
      {top
        ? t("Words outside the stencil take this ink.")
        : t("Choose an ink, and find words to paint with it. Zoom out to see the picture.")}
    </p>
  {/if}
  {#if problem}<p role="alert">{problem}</p>{/if}
  <div class="tool-row">
    {#if top}
      <Tool
        class={{ marked: wantsInks }}
        label={t("Inks")}
        icon={drop}
        aria-pressed={wantsInks}
        onclick={() => (wantsInks = !wantsInks)}
      />
    {/if}
    {@render children()}
    <Tool label={t("Time-lapse")} icon={replay} onclick={onreplay} />
    <Tool label={t("Save picture")} icon={download} onclick={onsave} />
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.4rem 0.5rem 0.25rem;
  }
  .icon-button {
    position: absolute;
    top: 0;
    right: 0.1rem;
  }
  p {
    padding-inline: 0.3rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  [role="alert"] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
