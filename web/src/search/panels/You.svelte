<script lang="ts">
  import { onMount } from "svelte";
  import type { ApiError, Reply } from "../../net/api";
  import { apiAsPlayer } from "../../net/identity";
  import type { Play } from "../play/play.svelte";
  import type { Find } from "../replies";
  import Achievements from "./Achievements.svelte";
  import Figures from "./Figures.svelte";
  import Finds from "./Finds.svelte";
  import WordChip from "./WordChip.svelte";

  const { play, onvisit }: { play: Play; onvisit: (find: Find) => void } = $props();

  const { standing } = $derived(play.account);
  const earned = $derived(standing?.achievements.filter(({ earned }) => earned).length ?? 0);
  let showing = $state<"words" | "achievements">("words");
  let finds = $state.raw<Find[]>([]);
  let next = $state<number | null>(null);
  let none = $state("Loading…");

  async function loadMore() {
    const query = next ? `?before=${next}` : "";
    next = null;
    try {
      const address = `${play.world.base}/words${query}`;
      const page = await apiAsPlayer<Reply<"/api/search/{world}/words">>(address);
      finds = [...finds, ...page.finds];
      next = page.next;
      none = "The words that you claim will be here.";
    } catch (error) {
      next = finds.at(-1)?.serial ?? null;
      none = (error as ApiError).message;
    }
  }

  onMount(loadMore);
</script>

{#if standing}
  <Figures
    figures={{
      points: standing.score,
      words: standing.words,
      "first finds": standing.firsts,
      rank: standing.rank,
    }}
  />
  <div class="switch">
    <button aria-pressed={showing === "words"} onclick={() => (showing = "words")}>My words</button>
    <button aria-pressed={showing === "achievements"} onclick={() => (showing = "achievements")}>
      Achievements {earned}/{standing.achievements.length}
    </button>
  </div>
{/if}
{#if standing && showing === "achievements"}
  <Achievements {standing} />
{:else}
  {#each play.claimQueue.waiting as { id, word } (id)}
    <p><WordChip {word} /> <span class="muted">waiting to be sent</span></p>
  {/each}
  <Finds {finds} {onvisit} {none} own />
  {#if next}<button class="button" onclick={loadMore}>Show more</button>{/if}
{/if}

<style>
  .switch {
    display: flex;
    padding: 0.2rem;
    border-radius: 2rem;
    background: var(--sunk);
  }
  .switch button {
    flex: auto;
    min-height: 2.3rem;
    border-radius: inherit;
    font-weight: 700;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
</style>
