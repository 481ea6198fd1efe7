<!-- @component Ranked players. The player's own row is marked, and added if it is not among them. -->
<script lang="ts">
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";
  import Rank from "./Rank.svelte";
  import { isSame, type Row } from "./standings";
  import TeamBadge from "./TeamBadge.svelte";

  const { rows, you }: { rows: Row[]; you?: Row | null } = $props();

  const all = $derived(you && !rows.some((row) => isSame(row, you)) ? [...rows, you] : rows);
</script>

<ol class="plain-list" aria-label={t("Players")}>
  {#each all as row, i (i)}
    <li class={{ you: isSame(row, you), apart: i === rows.length && i > 0 }}>
      <Rank rank={row.rank} plain={!row.points} />
      <TeamBadge team={row.team} />
      <b class="name" translate="no">{row.name}</b>
      {#if isSame(row, you)}<small>{t("you")}</small>{/if}
      <b class="points">
        <Rich
          text={rich(
            "{points, plural, one {#<unseen>\u00a0point</unseen>} other {#<unseen>\u00a0points</unseen>}}",
            { points: row.points },
          )}
        />
      </b>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.25em 0.7em 0.25em 0.3em;
    border-radius: 1em;
    font-variant-numeric: tabular-nums;
  }
  li:nth-child(odd) {
    background: var(--sunk);
  }
  li.you {
    background: var(--bubble);
    box-shadow: inset 0 0 0 2px var(--edge);
  }
  .apart {
    margin-top: 0.5em;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
  }
  .points {
    flex: none;
    margin-left: auto;
    font-weight: 800;
  }
</style>
