<script lang="ts">
  import { chart } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { brush, compass, list, sparkle, star } from "../icons";
  import type { Panel } from "../panels/Panels.svelte";
  import type { Play } from "../play/play.svelte";
  import { visitFreeLetters } from "../play/travel";
  import Tool from "./Tool.svelte";

  interface Props {
    play: Play;
    open: (panel: Panel) => void;
    /** Hides it under the tray. It keeps its place, so that Claim can be pressed as it appears. */
    covered: boolean;
  }

  const { play, open, covered }: Props = $props();
</script>

<nav class={["card tool-row", { covered }]} aria-label={t("Game")}>
  {#if play.world.status?.checklist}
    <Tool class="marked" label={t("Word list")} icon={list} onclick={() => open("checklist")} />
  {:else}
    <Tool
      class="marked"
      label={t("Free letters")}
      icon={sparkle}
      onclick={() => visitFreeLetters(play)}
    />
  {/if}
  <Tool data-draw label={t("Draw")} icon={brush} onclick={() => (play.drawing = true)} />
  <Tool label={t("Explore")} icon={compass} onclick={() => open("explore")} />
  <Tool label={t("Standings")} icon={chart} onclick={() => open("standings")} />
  <Tool label={t("My words")} icon={star} onclick={() => open("you")} />
</nav>

<style>
  nav {
    padding: 0.25rem;
  }
  .covered {
    position: absolute;
    inset: auto 0 0;
    visibility: hidden;
  }
</style>
