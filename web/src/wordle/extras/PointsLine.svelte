<!-- @component A game's points and the player's new rank in one line, which opens the details. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import type { Points } from "../messages";
  import { extras } from "../play/extras.svelte";
  import { climb, summary } from "../points";

  const { points, lead }: { points: Points; lead?: string } = $props();

  const places = $derived(Math.abs(climb(points)));
  const isUp = $derived(climb(points) > 0);
</script>

<button data-meaning="points" onclick={() => extras.open("points")}>
  {summary(points, lead)}
  {#if places}
    <span
      role="img"
      aria-label={isUp
        ? t("up {places, plural, one {# place} other {# places}}", { places })
        : t("down {places, plural, one {# place} other {# places}}", { places })}
    >
      {isUp ? "▲" : "▼"}{places}
    </span>
  {/if}
</button>

<style>
  button {
    padding: 0.3em 0.7em;
    border: 2px solid var(--shadow);
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-bright);
    font-size: min(1em, 3.7vw);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
