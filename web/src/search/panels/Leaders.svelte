<script lang="ts">
  import Standings from "../../match/Standings.svelte";
  import { t } from "../../ui/text";
  import { followScores } from "../world/leaders";
  import type { World } from "../world/world.svelte";
  import Figures from "./Figures.svelte";

  const { world }: { world: World } = $props();

  // svelte-ignore state_referenced_locally
  const version = followScores(world);
  const totals = $derived(world.status?.totals);
</script>

{#if totals}
  <Figures
    figures={{
      [t("words found")]: totals.words,
      [t("different words")]: totals.distinct,
      [t("finders")]: totals.finders,
    }}
  />
{/if}
<Standings place={{ game: "search", id: world.id }} version={version()} crowd={0} limit={20} />
