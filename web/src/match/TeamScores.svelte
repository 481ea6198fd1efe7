<!-- @component The teams side by side, best first. -->
<script lang="ts">
  import { t } from "../ui/text";
  import type { Standings } from "./standings";
  import TeamBadge from "./TeamBadge.svelte";
  import { teamOf } from "./teams";
  import { inPoints, inWords } from "./wording";

  const { teams }: { teams: Standings["teams"] } = $props();
</script>

{#if teams.length}
  <ol
    class="plain-list team-scores"
    aria-label={t("Teams")}
    style:--least={teams.length === 4 ? "40%" : "5.5em"}
  >
    {#each teams as { team, points, wins } (team)}
      <li style:background={teamOf(team)?.colour}>
        <TeamBadge {team} named />
        {#if wins !== null}<b>{inWords(wins)}</b>{/if}
        <span class={{ only: wins === null }}>{inPoints(points)}</span>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  li {
    display: grid;
    flex: 1 1 var(--least);
    justify-items: center;
    padding: 0.3em;
    border: 2px solid var(--shadow);
    border-radius: 0.8em;
    color: var(--on-bright);
    line-height: 1.15;
    text-align: center;
  }
  b,
  span.only {
    font-size: 1.1em;
    font-weight: 800;
  }
  span {
    font-size: 0.85em;
  }
</style>
