<!-- @component A word as a little ribbon, in its ink or else the colour of its length. -->
<script lang="ts">
  import { inkColour, onColour, ribbonColour } from "../render/palette";
  import Word from "../Word.svelte";

  const { word, ink }: { word: string; ink?: number | null } = $props();

  const colour = $derived(ink ? inkColour(ink) : ribbonColour(word.length));
</script>

<b style:background={colour} style:color={onColour(colour)}><Word {word} /></b>

<style>
  b {
    display: inline-block;
    flex: none;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    box-shadow: inset 0 0 0 1px #8d82a655;
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
    white-space: nowrap;
    forced-color-adjust: none;
  }
</style>
