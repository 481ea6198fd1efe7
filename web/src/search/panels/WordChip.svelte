<!-- @component A word as a little ribbon, in the colour of its length. -->
<script lang="ts">
  import { ribbonColour } from "../render/palette";
  import Word from "../Word.svelte";

  const { word }: { word: string } = $props();
</script>

<b style:background={ribbonColour(word.length)}><Word {word} /></b>

<style>
  b {
    display: inline-block;
    flex: none;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    color: var(--on-bright);
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
    white-space: nowrap;
    forced-color-adjust: none;
  }
</style>
