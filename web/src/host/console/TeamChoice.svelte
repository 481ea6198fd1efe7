<!-- @component Moves one player to another team. -->
<script lang="ts">
  import TeamBadge from "../../match/TeamBadge.svelte";
  import { TEAMS } from "../../match/teams";
  import { t } from "../../ui/text";

  interface Props {
    name: string;
    team: number | null;
    teams: number;
    /** Resolves to false if the player was not moved. */
    onchange: (team: number) => Promise<boolean>;
  }

  const { name, team, teams, onchange }: Props = $props();

  async function move({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    if (!(await onchange(Number(select.value)))) select.value = String(team ?? "");
  }
</script>

<div class="button small">
  <span aria-hidden="true">
    {#if team}<TeamBadge {team} />{:else}?{/if} ▾
  </span>
  <select aria-label={t("Team of {name}", { name })} value={team ?? ""} onchange={move}>
    {#if !team}<option value="" disabled>{t("No team")}</option>{/if}
    {#each TEAMS.slice(0, teams) as each (each.number)}
      <option value={each.number}>{each.name}</option>
    {/each}
  </select>
</div>

<style>
  div.button.small {
    position: relative;
    width: 3.4em;
    padding: 0;
  }
  div:focus-within {
    outline: 3px solid var(--link);
    outline-offset: 2px;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--card);
    opacity: 0;
    cursor: pointer;
  }
</style>
