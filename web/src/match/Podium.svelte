<!--
@component The end of a match. It fills its parent, scrolls on a phone, and plays `win` by itself.
See StandingsProps for the other props.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { ordinal } from "../ui/format";
  import { announce } from "../ui/notices.svelte";
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";
  import Confetti from "../wordle/Confetti.svelte";
  import ConsoleLink from "./ConsoleLink.svelte";
  import { changeAsHost, hostKeyOf } from "./hosting.svelte";
  import { MOST_FOLLOWED } from "./pacing";
  import Rows from "./Rows.svelte";
  import { playSound } from "./sound.svelte";
  import { fetchStandings, type StandingsProps } from "./standings";
  import TeamBadge from "./TeamBadge.svelte";
  import { teamOf } from "./teams";
  import TeamScores from "./TeamScores.svelte";
  import TeamSwitch from "./TeamSwitch.svelte";
  import { describeHonour, inPoints, verdict } from "./wording";
  import You from "./You.svelte";
  import "./match.css";

  interface Props extends StandingsProps {
    /** A phone that holds the host key has Rematch without this. A big screen has it only with it. */
    onrematch?: () => unknown;
    /** The rematch's settings. With them, a player's page offers its teams. */
    next?: { teams: number; nicknames: boolean };
    /** The game's extras, such as the words that everybody missed. */
    children?: Snippet;
  }

  const STEPS = 3;

  const { place, version, crowd, big, onrematch, next, children }: Props = $props();

  const fetched = fetchStandings(() => ({ place, version, crowd, big, limit: big ? 6 : 10 }));
  const standings = $derived(fetched.value);
  const you = $derived(standings?.you);
  const top = $derived(
    standings?.players.filter(({ points, rank }) => points && rank <= STEPS) ?? [],
  );
  /** Players who tie share a step. */
  const steps = $derived(
    top
      .filter(({ rank }, i) => rank !== top[i - 1]?.rank)
      .map(({ rank, points }) => ({
        rank,
        points,
        players: top.filter((row) => row.rank === rank),
      })),
  );
  /** A name is made small enough for its longest part to fit on a line. */
  const longestPart = (name: string) =>
    Math.max(...name.split(/[ -]/).map((part) => part.length + 1));
  const rest = $derived(standings?.players.slice(top.length) ?? []);
  const headline = $derived.by(() => {
    if (!standings) return fetched.error?.message ?? t("And the winner is…");
    const { teams, players } = standings;
    const first = ({ rank }: { rank: number }) => rank === 1 && top.length > 0;
    if (teams.length)
      return verdict(
        teams.filter(first).map(({ team }) => teamOf(team)!.name),
        true,
      );
    const winners = players.filter(first).map(({ name }) => name);
    // The list may have been cut off among those who tie.
    const isCut = winners.length === players.length && standings.size > players.length;
    return isCut ? t("A tie at the top!") : verdict(winners, false);
  });
  const hasWinner = $derived(top.length > 0);
  const rematch = $derived(
    onrematch ??
      (!big && hostKeyOf(place) ? () => changeAsHost(place, "/actions/rematch") : undefined),
  );

  $effect(() => {
    if (hasWinner) playSound("win");
  });
  $effect(() => {
    const text = headline;
    // Announcing reads the announcer's own state, which this effect must not follow.
    if (hasWinner) queueMicrotask(() => announce(text));
  });
</script>

<section class={["match-page", { big, scoreless: !hasWinner }]} aria-label={t("Podium")}>
  <div class="match-column">
    <h2 class="match-title">{headline}</h2>
    {#if hasWinner}
      <ol
        class={["steps plain-list", { "with-teams": standings?.teams.length }]}
        aria-label={t("Top players")}
      >
        {#each steps as { rank, points, players }, i (rank)}
          <li data-rank={rank} style:order={[2, 1, 3][i]}>
            {#each players as { name, team }, n (n)}
              <b class="name" style:--letters={longestPart(name)}>
                <TeamBadge {team} /> <span translate="no">{name}</span>
              </b>
            {/each}
            <p><strong>{ordinal(rank)}</strong> {inPoints(points)}</p>
          </li>
        {/each}
      </ol>
      <Confetti />
    {/if}
    {#if hasWinner && you && standings}
      <p class="yours">
        <Rich
          text={rich(
            "You came <b>{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</b> of {size, number}, with <b>{points, plural, one {# point} other {# points}}</b>",
            { rank: you.rank, size: standings.size, points: you.points },
          )}
        />
      </p>
    {/if}
    <TeamScores teams={standings?.teams ?? []} />
  </div>
  <div class="match-column">
    <ul class="honours plain-list" aria-label={t("Honours")}>
      {#each standings?.honours ?? [] as honour (honour.kind)}
        {const described = $derived(describeHonour(honour))}
        {#if described}
          <li>
            <small>{described[0]}</small>
            <b translate="no">{honour.name}</b>
            <span class="muted">{described[1]}</span>
          </li>
        {/if}
      {/each}
    </ul>
    {@render children?.()}
    {#if hasWinner && rest.length}
      <Rows
        rows={rest}
        you={you && you.rank >= rest[0]!.rank && !top.some(({ name }) => name === you.name)
          ? you
          : null}
      />
    {/if}
  </div>
  <footer class="match-footer">
    {#if next}
      <div class="next">
        {#if hostKeyOf(place)}<TeamSwitch {place} teams={next.teams} />{/if}
        <You {place} {...next} version={(crowd ?? 0) <= MOST_FOLLOWED && version} isBrief />
      </div>
    {/if}
    {#if rematch}
      <button class="button primary" onclick={rematch}>{t("Rematch")}</button>
      {#if !big}<ConsoleLink {place} />{/if}
    {:else}
      <p class="muted">{t("Waiting for the rematch…")}</p>
    {/if}
  </footer>
</section>

<style>
  footer {
    flex-wrap: wrap;
  }
  footer .primary {
    flex: 1 1 0;
    max-width: 14em;
  }
  .scoreless .match-column {
    grid-column: 1 / -1;
  }
  .next {
    display: grid;
    flex-basis: 100%;
  }
  .steps {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.4em;
    border-bottom: 0.2em solid var(--edge);
    text-align: center;
  }
  .steps li {
    --height: 3.6em;
    --fill: var(--orange);
    --delay: 0s;
    container-type: inline-size;
    flex: 0 1 33%;
    min-width: 0;
    animation: arrive 0.6s var(--delay) var(--spring) backwards;
  }
  .steps [data-rank="2"] {
    --height: 4.8em;
    --fill: var(--sky);
    --delay: 0.3s;
  }
  .steps [data-rank="1"] {
    --height: 6.4em;
    --fill: var(--sun);
    --delay: 0.7s;
  }
  .big :global(.team-scores li) {
    flex-basis: 0;
    font-size: 0.9em;
  }
  .big .steps {
    font-size: 1.25em;
  }
  /* The teams' scores need the room. */
  .big .steps.with-teams {
    font-size: 0.85em;
  }
  .name {
    display: block;
    margin-bottom: 0.3em;
    font-size: clamp(0.6em, 160cqw / var(--letters), 1.05em);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .steps p {
    display: grid;
    align-content: center;
    height: var(--height);
    padding-inline: 0.3em;
    border: 2px solid var(--shadow);
    border-bottom: 0;
    border-radius: 0.9em 0.9em 0 0;
    background: var(--fill);
    color: var(--on-bright);
    font-size: min(1em, 14cqw);
    font-weight: 650;
    line-height: 1.05;
  }
  strong {
    font-size: 1.7em;
    font-weight: 800;
  }
  .yours {
    padding: 0.6em 0.8em;
    border-radius: 1em 1em 1em 0.2em;
    background: var(--bubble);
    text-align: center;
  }
  .honours {
    display: grid;
    gap: 0.4em;
  }
  .honours li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
    padding: 0.4em 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.9em;
    background: var(--card);
    overflow-wrap: anywhere;
  }
  .honours small {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--mint);
    color: var(--on-bright);
    font-weight: 800;
  }
  .honours span {
    flex-basis: 100%;
    font-size: 0.85em;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1.5em;
    }
  }
</style>
