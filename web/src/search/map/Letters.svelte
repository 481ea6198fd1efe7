<!-- @component A word's letters within an SVG, set exactly as the tiles set them. -->
<script lang="ts">
  import { upper } from "../../ui/spoken.svelte";
  import type { Cell } from "../box";
  import { BASELINE, FONT_SIZE, FONT_WEIGHT } from "../render/lettering";

  const { points, word }: { points: Cell[]; word: string } = $props();
</script>

<g font-size={FONT_SIZE * 100} font-weight={FONT_WEIGHT} fill="currentColor" text-anchor="middle">
  {#each points as [x, y], n (n)}
    <text {x} y={y + (BASELINE - 0.5) * 100}>{upper(word[n] ?? "")}</text>
  {/each}
</g>
