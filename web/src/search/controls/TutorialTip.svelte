<!-- @component Tells a newcomer how to trace a word on their kind of device. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Rich from "../../ui/Rich.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import { PLAYABLE } from "../map/view";
  import type { Play } from "../play/play.svelte";
  import { visitFreeLetters } from "../play/travel";
  import type { Tutorial } from "../play/tutorial.svelte";
  import Card from "./Card.svelte";

  const { play, tutorial }: { play: Play; tutorial: Tutorial } = $props();

  const touch = new MediaQuery("pointer: coarse");
  const word = $derived(upper(tutorial.example?.word ?? ""));
</script>

<Card label={t("How to play")} onclose={() => tutorial.finish()}>
  {#if play.camera.view.scale < PLAYABLE}
    <p>
      <Rich
        text={rich("<b>Every ribbon is a word that someone found.</b> Zoom in to find your own.")}
      />
    </p>
  {:else if tutorial.example === null}
    <p>
      <Rich
        text={rich("<b>The crowd has taken the easy words here.</b> There is always more room.")}
      />
    </p>
    <button class="button small primary" onclick={() => visitFreeLetters(play)}>
      {t("Take me to free letters")}
    </button>
  {:else if touch.current}
    <p>
      <strong>
        {#if word}
          <Rich
            text={rich("Tap the <word>{letter}</word>, then slide through <word>{word}</word>.", {
              letter: word[0]!,
              word,
            })}
          />
        {:else}
          {t("Tap a letter, then slide through a word.")}
        {/if}
      </strong>
      {t("Words can bend. Swipe to move.")}
    </p>
  {:else}
    <p>
      <strong>
        <Rich
          text={word
            ? rich("Drag through <word>{word}</word> to trace it.", { word })
            : rich("Drag through a word to trace it.")}
        />
      </strong>
      {t("Words can bend. Drag between letters to move.")}
    </p>
  {/if}
</Card>

<style>
  p :global(strong) {
    display: block;
    font-size: 1.1em;
  }
</style>
