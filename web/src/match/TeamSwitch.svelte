<!-- @component Lets a playing host choose the number of teams. -->
<script lang="ts">
  import type { Place } from "../net/places";
  import { t } from "../ui/text";
  import { changeAsHost } from "./hosting.svelte";

  const { place, teams }: { place: Place; teams: number } = $props();
</script>

<div class="teams" role="group" aria-label={t("Number of teams")}>
  <b>{t("Teams")}</b>
  {#each [0, 2, 3, 4] as each (each)}
    <button
      aria-pressed={each === teams}
      onclick={() => changeAsHost(place, "", { method: "PATCH", body: { teams: each } })}
    >
      {each || t("None")}
    </button>
  {/each}
</div>

<style>
  .teams {
    display: flex;
    align-items: center;
    padding-left: 1em;
    border-radius: 1.4em;
    background: var(--sunk);
  }
  .teams > * {
    flex: 1;
  }
  .teams button {
    min-height: 2.75em;
    border-radius: inherit;
    font-weight: 700;
  }
  .teams [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }
</style>
