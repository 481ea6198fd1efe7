<!-- @component A rank. The first three have a medal's colour, unless `plain` is set. -->
<script lang="ts">
  import { number } from "../ui/format";

  const { rank, plain }: { rank: number | null; plain?: boolean } = $props();
</script>

<span class="rank" data-rank={plain ? undefined : rank}>{rank === null ? "–" : number(rank)}</span>

<style>
  .rank {
    flex: none;
    min-width: 1.6em;
    border-radius: 0.8em;
    font-weight: 800;
    line-height: 1.6;
    text-align: center;
  }
  [data-rank="1"],
  [data-rank="2"],
  [data-rank="3"] {
    background: var(--sky);
    forced-color-adjust: none;
    color: var(--on-bright);
  }
  [data-rank="1"] {
    background: var(--sun);
  }
  [data-rank="3"] {
    background: var(--orange);
  }
</style>
