<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import HelpFooter from "../../match/HelpFooter.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import Legend from "../map/Legend.svelte";
  import type { Play } from "../play/play.svelte";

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

  const { play, onname }: { play: Play; onname: () => void } = $props();

  const { world, account } = $derived(play);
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
<HelpFooter
  name={account.me.value?.name ?? account.standing?.name}
  onname={world.status?.nicknames ? onname : undefined}
  hideCode={world.status?.hide_code}
  isSilent
/>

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
</style>
