<!-- @component A marked word, or only its marks if the server has hidden its letters. -->
<script lang="ts">
  import { spell } from "../../wordle/marks";
  import Tile from "../../wordle/Tile.svelte";

  const { word, marks }: { word: string | null; marks: string } = $props();
</script>

<span role="img" aria-label={spell(word ?? "", marks)}>
  {#each [...marks] as mark, i (i)}<Tile letter={word?.[i]} {mark} />{/each}
</span>

<style>
  span {
    display: flex;
    gap: 0.12em;
  }
</style>
