<!-- @component What the three marks mean, in one line. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Tile from "../../wordle/Tile.svelte";

  const MEANINGS = { c: t("Right place"), p: t("Elsewhere"), a: t("Not in it") };
</script>

<ul class="plain-list muted">
  {#each Object.entries(MEANINGS) as [mark, meaning] (mark)}
    <li><small><Tile {mark} /></small> {meaning}</li>
  {/each}
</ul>

<style>
  ul,
  li,
  small {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
  }
  ul {
    flex-wrap: wrap;
    gap: 0.1em 1em;
    font-size: 0.85rem;
  }
</style>
