<!-- @component Who is ahead, sized by the text around it. See StandingsProps for the other props. -->
<script lang="ts">
  import { number } from "../ui/format";
  import Rows from "./Rows.svelte";
  import { fetchStandings, type Period, type StandingsProps } from "./standings";
  import TeamScores from "./TeamScores.svelte";

  interface Props extends StandingsProps {
    /** The most players to list, besides this one. The default is 10. */
    limit?: number;
  }

  const PERIODS = { today: "Today", week: "This week", all: "All time" } as const;

  const { place, version, crowd, big, limit }: Props = $props();

  let period = $state<Period>();
  const fetched = fetchStandings(() => ({ place, version, crowd, big, limit, period }));
  const standings = $derived(fetched.value);
</script>

<section aria-label="Standings">
  {#if standings}
    {#if standings.period === "match"}
      {#if big}<h2>Standings</h2>{/if}
    {:else if big}
      <h2>{PERIODS[standings.period]}</h2>
    {:else}
      <div role="group" aria-label="Period">
        {#each Object.entries(PERIODS) as [each, label] (each)}
          <button
            aria-pressed={each === (period ?? standings.period)}
            onclick={() => (period = each as Period)}
          >
            {label}
          </button>
        {/each}
      </div>
    {/if}
    <TeamScores teams={standings.teams} />
    {#if standings.size}
      <Rows rows={standings.players} you={standings.you} />
      {#if standings.size > standings.players.length}
        <p class="muted">{number(standings.size)} players in all</p>
      {/if}
    {:else}
      <p class="muted">No points yet. The top spot is free!</p>
    {/if}
  {:else}
    <p class="muted">{fetched.error?.message ?? "Adding up…"}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5em;
  }
  h2 {
    font-size: 1.2em;
  }
  p {
    font-size: 0.875em;
    text-align: center;
  }
  div {
    display: flex;
    border-radius: 1.4em;
    background: var(--sunk);
  }
  button {
    flex: auto;
    min-height: 2.75em;
    border-radius: inherit;
    font-size: 0.9em;
    font-weight: 700;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }
</style>
