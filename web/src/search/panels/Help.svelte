<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { findHosted } from "../../net/hosted";
  import LanguageSwitch from "../../ui/LanguageSwitch.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import ThemeSwitch from "../../ui/ThemeSwitch.svelte";
  import Legend from "../map/Legend.svelte";
  import type { World } from "../world/world.svelte";

  const TOUCH = {
    [t("Trace")]: t("Tap or hold a letter, then slide. Or tap the letters one by one."),
    [t("Undo")]: t("Slide back, or tap the last letter."),
    [t("Move")]: t("Swipe, and pinch to zoom."),
  };
  const MOUSE = {
    [t("Trace")]: t("Drag from a letter, or click the letters one by one. Drag back to undo."),
    [t("Move")]: t(
      "Drag from between the letters, or with the right button, or with two fingers on a trackpad. The wheel zooms.",
    ),
    [t("Keys")]: t(
      "Arrows move a cursor, Space starts a word, Enter claims it. Backspace undoes, Esc clears, H hints, N says the neighbours. Shift and arrows move the map, + and − zoom.",
    ),
  };

  const { world }: { world: World } = $props();

  const touch = new MediaQuery("pointer: coarse");
</script>

<p>
  <Rich
    text={rich(
      "Find words of 3 to 12 letters that run up, down, left and right, <b>bending as they like</b>. Claim one, and its letters are yours for everyone to see.",
    )}
  />
</p>
<dl>
  {#each Object.entries(touch.current ? TOUCH : MOUSE) as [action, how] (action)}
    <dt>{action}</dt>
    <dd>{how}</dd>
  {/each}
  <dt>{t("Score")}</dt>
  <dd>{t("Long and rare words are worth more, and a word’s first finder gets 5 extra.")}</dd>
  <dt>{t("Draw")}</dt>
  <dd>{t("Press Draw and choose an ink for your words. Zoom out to see the picture.")}</dd>
  {#if world.hasDictionary}
    <dt>{t("Hint")}</dt>
    <dd>
      {t(
        "Pick a letter and press Hint for a word through it. A hinted word earns no points. Tap a word of your own to take it back.",
      )}
    </dd>
  {/if}
</dl>
<div>
  <p class="muted key">
    {t("Without an ink, a ribbon’s colour is its length. Its dot is where it starts.")}
  </p>
  <Legend />
</div>
<div class="foot">
  {#if findHosted("search", world.id)}<a href="/search/{world.id}/host">
      {t("Host’s controls")}
    </a>{/if}
  <a href="/new?game=search">{t("Make your own world")}</a>
  <a href="/about">{t("About")}</a>
  <LanguageSwitch />
  <ThemeSwitch />
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 0.9rem;
    font-size: 0.95rem;
    line-height: 1.3;
  }
  dt {
    font-weight: 800;
  }
  .key {
    margin-bottom: 0.4rem;
    font-size: 0.875rem;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
  }
  .foot a:last-of-type {
    margin-right: auto;
  }
</style>
