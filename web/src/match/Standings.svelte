<!-- @component Who is ahead, sized by the text around it. See StandingsProps for the other props. -->
<script lang="ts">
  import { t } from "../ui/text";
  import Rows from "./Rows.svelte";
  import { fetchStandings, type Period, type StandingsProps } from "./standings";
  import TeamScores from "./TeamScores.svelte";

  interface Props extends StandingsProps {
    /** The most players to list, besides this one. The default is 10. */
    limit?: number;
  }

  const PERIODS = { today: t("Today"), week: t("This week"), all: t("All time") } as const;

  const { place, version, crowd, big, limit }: Props = $props();

  let period = $state<Period>();
  const fetched = fetchStandings(() => ({ place, version, crowd, big, limit, period }));
  const standings = $derived(fetched.value);
</script>

<section aria-label={t("Standings")}>
  {#if standings}
    {#if standings.period === "match"}
      {#if big}<h2>{t("Standings")}</h2>{/if}
    {:else if big}
      <h2>{PERIODS[standings.period as keyof typeof PERIODS]}</h2>
    {:else}
      <div role="group" aria-label={t("Period")}>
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
        <p class="muted">
          {t("{size, plural, one {# player in all} other {# players in all}}", {
            size: standings.size,
          })}
        </p>
      {/if}
    {:else}
      <p class="muted">
        {standings.over ? t("Nobody scored this time") : t("No points yet. The top spot is free!")}
      </p>
    {/if}
  {:else}
    <p class="muted">{fetched.error?.message ?? t("Adding up…")}</p>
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
