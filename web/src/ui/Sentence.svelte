<!-- @component A sentence whose words in capitals are the game's, and must not be translated. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split(/(\p{Lu}+)(?!\p{L})/u) as part, i (i)}
  <span translate={i % 2 ? "no" : "yes"}>{part}</span>
{/each}
