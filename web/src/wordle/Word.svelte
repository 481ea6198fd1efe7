<!-- @component A marked word, sized by the text around it, and no wider than its container. -->
<script lang="ts">
  import { spell } from "./marks";
  import Tile from "./Tile.svelte";

  const { word, marks }: { word: string; marks: string } = $props();
</script>

<span
  class="word"
  translate="no"
  role="img"
  aria-label={spell(word, marks)}
  style:--length={word.length}
>
  {#each [...word] as letter, i (i)}
    <Tile {letter} mark={marks[i]} />
  {/each}
</span>

<style>
  .word {
    display: inline-flex;
    gap: 0.15em;
    font-size: min(1em, 100cqw / (var(--length) * 1.9));
    vertical-align: middle;
  }
</style>
