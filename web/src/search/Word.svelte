<!-- @component One of the game's words as it is written, for a screen reader to say in its language. -->
<script lang="ts">
  import { spoken } from "../ui/spoken.svelte";
  import { spelled } from "./spellings.svelte";

  const { word }: { word: string } = $props();
</script>

<span translate="no" lang={spoken.lang}>{spelled(word)}</span>

<style>
  /* Greek capitals have no accents. */
  span:lang(el) {
    text-transform: none;
  }
</style>
