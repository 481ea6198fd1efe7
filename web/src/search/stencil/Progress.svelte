<!-- @component How much of the stencil is painted, and what to do next. -->
<script lang="ts">
  import { percentage } from "../../ui/format";
  import { t } from "../../ui/text";
  import Meter from "../Meter.svelte";
  import { sharesOf } from "./stencil";
  import type { Stencils } from "./stencils.svelte";

  const { stencils }: { stencils: Stencils } = $props();

  const { stencil, painting, play } = $derived(stencils);
  const painted = $derived(stencil ? sharesOf(stencil, stencils.ground()).painted : 0);
  const id = $props.id();
</script>

<div class="share">
  <b {id}>{t("{share} painted", { share: percentage(painted, 1) })}</b>
  <Meter value={painted} aria-labelledby={id} />
</div>
<div>
  <p class="muted">
    {#if !play.world.hasDictionary}
      {t("This world has no dictionary, so paint the stencil with the host’s words.")}
    {:else if painting.isFinished}
      {t("No free word fits the rest")}
    {:else}
      {t("Tap a tinted letter for a word, and again to claim it. These earn no points.")}
    {/if}
  </p>
  {#if play.world.hasDictionary}
    <button
      class="button small primary"
      aria-keyshortcuts="G"
      disabled={painting.isFinished || !play.dictionary}
      onclick={({ detail }) => painting.goOn(!detail)}
    >
      {t("Next word")}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0 0.3rem 0.15rem;
  }
  .share {
    padding: 0.25rem 2.4rem 0 0.3rem;
    font-variant-numeric: tabular-nums;
  }
  button {
    max-width: 40%;
    line-height: 1.1;
    white-space: normal;
  }
  p {
    flex: 1;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
