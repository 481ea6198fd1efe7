<!-- @component The leaders on a big screen. If they do not all fit, it turns its own pages. -->
<script lang="ts">
  import Ranking, { type RankedPlayer } from "../../search/panels/Ranking.svelte";

  const TURN_MS = 6000;

  const { players }: { players: RankedPlayer[] } = $props();

  let turns = $state(0);
  $effect(() => {
    const timer = setInterval(() => turns++, TURN_MS);
    return () => clearInterval(timer);
  });

  let height = $state(0);
  let rowHeight = $state(0);
  const pageSize = $derived(Math.max(1, Math.floor(height / (rowHeight || 1))));
  const start = $derived((turns % Math.ceil(players.length / pageSize)) * pageSize);
</script>

<div class="pages" bind:clientHeight={height}>
  <div class="ruler" bind:clientHeight={rowHeight}></div>
  <Ranking players={players.slice(start, start + pageSize)} />
</div>

<style>
  .pages {
    --row: 2.1em;
    position: relative;
    flex: 1 1 0;
    min-height: var(--row);
  }
  .ruler {
    position: absolute;
    height: calc(var(--row) + 1px);
  }
  .pages :global(li) {
    height: var(--row);
    padding-block: 0;
  }
  /* A long name needs the room that the count of words would take. */
  .pages :global(small) {
    display: none;
  }
</style>
