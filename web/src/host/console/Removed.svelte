<script lang="ts">
  import type { Bans } from "./bans.svelte";

  const { bans }: { bans: Bans } = $props();
</script>

{#if bans.all.length}
  <section class="stack" aria-label="Removed" style:--gap="0.4em">
    <h2>Removed</h2>
    <p class="hint">A private window counts as a new player. To keep someone out, lock too.</p>
    <ul class="item-list">
      {#each bans.all as { id, name: given } (id)}
        {const name = $derived(given || `Player ${id}`)}
        <li>
          <span class="grow">{name}</span>
          <button class="button small" onclick={() => bans.lift({ id, name })}>
            Let back in <span class="sr-only">{name}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
