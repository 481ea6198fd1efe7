<!-- @component "3, 2, 1" before a match. It fills its parent, and ticks by itself. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../ui/text";
  import { playSound } from "./sound.svelte";

  interface Props {
    /** The milliseconds left, as of the moment that this value was given. */
    ms: number;
    /** This goes under the number. */
    children?: Snippet;
  }

  const { ms, children }: Props = $props();

  const COLOURS = ["var(--mint)", "var(--pink)", "var(--sun)", "var(--sky)"];

  let seconds = $state<number>();
  $effect(() => {
    const end = performance.now() + ms;
    const update = () => (seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    update();
    const timer = setInterval(update, 50);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (seconds) playSound("tick");
  });
</script>

<div role="timer" aria-label={t("The match starts in")} aria-live="assertive">
  <p>{t("Get ready!")}</p>
  {#key seconds}
    <b style:background={COLOURS[(seconds ?? 0) % COLOURS.length]}>{seconds || t("Go!")}</b>
  {/key}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.4em;
    height: 100%;
    padding: 0.5em;
    font-size: 9vmin;
    font-weight: 800;
  }
  b {
    display: grid;
    place-content: center;
    width: 2em;
    aspect-ratio: 1;
    border: 0.04em solid var(--shadow);
    border-radius: 28%;
    box-shadow: 0 0.07em var(--shadow);
    color: var(--on-bright);
    font-size: 2.4em;
    font-weight: 800;
    line-height: 1;
    rotate: -4deg;
    animation: land 0.45s var(--spring);
  }
  @keyframes land {
    from {
      scale: 0.3;
      rotate: 25deg;
    }
  }
</style>
