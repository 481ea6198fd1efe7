<!-- @component Tells a newcomer how to trace a word on their kind of device. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { PLAYABLE } from "../map/view";
  import type { Play } from "../play/play.svelte";
  import { visitFreeLetters } from "../play/travel";
  import type { Tutorial } from "../play/tutorial.svelte";
  import Card from "./Card.svelte";

  const { play, tutorial }: { play: Play; tutorial: Tutorial } = $props();

  const touch = new MediaQuery("pointer: coarse");
  const word = $derived(tutorial.example?.word.toUpperCase());
</script>

{#snippet letters(text: string)}<span translate="no">{text}</span>{/snippet}

<Card label="How to play" onclose={() => tutorial.finish()}>
  {#if play.camera.view.scale < PLAYABLE}
    <p><strong>Every ribbon is a word that someone found.</strong> Zoom in to find your own.</p>
  {:else if tutorial.example === null}
    <p><strong>The crowd has taken the easy words here.</strong> There is always more room.</p>
    <button class="button small primary" onclick={() => visitFreeLetters(play)}>
      Take me to free letters
    </button>
  {:else if touch.current}
    <p>
      <strong>
        {#if word}
          Tap the {@render letters(word[0]!)}, then slide through {@render letters(word)}.
        {:else}
          Tap a letter, then slide through a word.
        {/if}
      </strong>
      Words can bend. Swipe to move.
    </p>
  {:else}
    <p>
      <strong>
        Drag through {#if word}{@render letters(word)}{:else}a word{/if} to trace it.
      </strong>
      Words can bend. Drag between letters to move.
    </p>
  {/if}
</Card>

<style>
  strong {
    display: block;
    font-size: 1.1em;
  }
</style>
