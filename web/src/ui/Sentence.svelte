<!-- @component A sentence with the game's words in it, which are in capitals or from `inSentence`.
They must not be translated, and a screen reader says them in the game's language. -->
<script lang="ts">
  import { spoken } from "./spoken.svelte";

  const { text }: { text: string } = $props();
</script>

{#each text.split(/(\u2063.*?\u2063|\p{Lu}+(?!\p{L}))/u) as part, i (i)}
  <!-- One plain capital may be the interface's own word, such as "A". -->
  <span translate={i % 2 ? "no" : "yes"} lang={i % 2 && !/^[A-Z]$/.test(part) ? spoken.lang : null}>
    {part.replace(/\u2063/g, "")}
  </span>
{/each}
