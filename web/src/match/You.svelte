<!-- @component The player's own card in a lobby or at a podium: their name, and their choice of team. -->
<script lang="ts">
  import type { ApiError } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import { apiAsPlayer } from "../net/identity";
  import { fetchMe } from "../net/me";
  import { pagePath, type Place } from "../net/places";
  import NameForm from "../ui/NameForm.svelte";
  import NameSheet from "../ui/NameSheet.svelte";
  import { toast } from "../ui/notices.svelte";
  import NotMe from "../ui/NotMe.svelte";
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";
  import { paced } from "./pacing";
  import TeamBadge from "./TeamBadge.svelte";
  import { TEAMS } from "./teams";

  interface Props {
    place: Place;
    version: unknown;
    teams: number;
    nicknames: boolean;
    /** Shows only the teams, and a button for a player who has no name yet. */
    isBrief?: boolean;
  }

  const SPREAD_AS_FOR_PLAYERS = 50;

  const { place, version, teams, nicknames, isBrief }: Props = $props();

  const base = $derived(`/api${pagePath(place)}`);
  const load = () => fetchMe(place, nicknames);
  const loadInTurn = paced(load, () => SPREAD_AS_FOR_PLAYERS);
  let hasChanged = true;
  const me = new Fetched(
    () => {
      const reply = hasChanged ? load() : loadInTurn();
      hasChanged = false;
      return reply;
    },
    // svelte-ignore state_referenced_locally (a page has only one place)
    {
      after: () => JSON.stringify([version, teams, nicknames]),
      sharedAs: `${place.game}/${place.id}/me`,
    },
  );
  let isRenaming = $state(false);

  /** The player's own changes show without waiting for a turn. */
  function changed() {
    hasChanged = true;
    return me.changed();
  }

  const join = (team: number) =>
    apiAsPlayer(`${base}/me/team`, { method: "PUT", body: { team } }).then(
      changed,
      (error: ApiError) => toast(error.message, "bad"),
    );
</script>

<div class={["you", isBrief ? "brief" : "card"]}>
  {#if isBrief}
    {#if nicknames && me.value && !me.value.nickname}
      <button class="button small" onclick={() => (isRenaming = true)}>{t("Add your name")}</button>
    {/if}
  {:else if !me.value}
    <p class="muted">{me.error?.message ?? t("Joining…")}</p>
  {:else if nicknames && !me.value.nickname}
    <h2>{t("What’s your name?")}</h2>
    <NameForm {base} onsaved={changed} />
  {:else}
    <div class="name">
      <p><small class="muted">{t("You’re in as")}</small> <b translate="no">{me.value.name}</b></p>
      <div>
        {#if nicknames}
          <button class="button small" onclick={() => (isRenaming = true)}>
            <Rich text={rich("Change <unseen>your name</unseen>")} />
          </button>
        {/if}
        <NotMe name={me.value.name} />
      </div>
    </div>
  {/if}
  {#if teams && me.value}
    <div class="teams" role="group" aria-label={t("Your team")}>
      {#each TEAMS.slice(0, teams) as { number, colour } (number)}
        <button
          aria-pressed={number === me.value.team}
          style:background={colour}
          onclick={() => join(number)}
        >
          <TeamBadge team={number} named />
        </button>
      {/each}
    </div>
  {/if}
</div>

{#if isRenaming}
  <NameSheet
    {base}
    nickname={me.value?.nickname}
    onsaved={changed}
    onclose={() => (isRenaming = false)}
  />
{/if}

<style>
  .you {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .card {
    padding: 0.7em 0.8em 0.8em;
  }
  h2 {
    font-size: 1.3em;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .name p {
    display: grid;
    flex: auto;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.3em;
    font-weight: 800;
  }
  .teams {
    display: flex;
    gap: 0.45em;
  }
  .teams button {
    flex: 1;
    min-width: 0;
    min-height: 3.2em;
    border-radius: 0.8em;
  }
  .teams :global(.team.named) {
    flex-direction: column;
    padding-inline: 0;
    font-size: 0.9em;
  }
  .brief .teams {
    padding: 0.3em;
    font-size: 0.86em;
  }
  .teams [aria-pressed="true"] {
    box-shadow:
      0 0 0 2px var(--card),
      0 0 0 5px var(--ink);
  }
</style>
