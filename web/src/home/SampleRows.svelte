<!-- @component A few marked rows as a decoration, centred in a container that has a size. -->
<script lang="ts">
  import MarkedRow from "../daily/word/MarkedRow.svelte";

  const { rows }: { rows: { word: string; marks: string }[] } = $props();
</script>

<div aria-hidden="true">
  {#each rows as row (row.word)}<MarkedRow {...row} />{/each}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    gap: 0.15em;
    height: 100%;
    font-size: min(7.2cqw, 15cqh);
  }
</style>
