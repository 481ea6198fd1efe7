<!--
@component Who is here before a match, and how to join them. It fills its parent, and scrolls on a
phone. It asks for the player's name itself, so a page need not open NameSheet over it.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Qr from "../host/Qr.svelte";
  import { api, type Reply } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import { pagePath, type Invitation, type Place } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { share } from "../ui/icons";
  import Rich from "../ui/Rich.svelte";
  import { prepareInvite } from "../ui/share";
  import { rich, t } from "../ui/text";
  import { changeAsHost, hostKeyOf } from "./hosting.svelte";
  import ConsoleLink from "./ConsoleLink.svelte";
  import { MOST_FOLLOWED, paced } from "./pacing";
  import SoundSwitch from "./SoundSwitch.svelte";
  import TeamBadge from "./TeamBadge.svelte";
  import TeamSwitch from "./TeamSwitch.svelte";
  import You from "./You.svelte";
  import "./match.css";

  interface Props {
    place: Place;
    /** Anything that changes when the names, the teams or the number of players may have. */
    version: unknown;
    /** The number of teams, or 0. */
    teams: number;
    /** How many are connected, if the page knows. */
    crowd?: number;
    /** Whether players choose their names here. The default is true. */
    nicknames?: boolean;
    hideCode?: boolean;
    /** For the big screen, which has no player of its own. */
    big?: boolean;
    /** A phone that holds the host key has Start without this. A big screen has it only with it. */
    onstart?: () => unknown;
    /** A line or two about what is to be played. */
    children?: Snippet;
  }

  const MOST_ON_SCREEN = 32;

  const {
    place,
    version,
    teams,
    crowd,
    nicknames = true,
    hideCode,
    big,
    onstart,
    children,
  }: Props = $props();

  const base = $derived(`/api${pagePath(place)}`);
  const isHost = $derived(!big && !!hostKeyOf(place));
  const start = $derived(
    onstart ?? (isHost ? () => changeAsHost(place, "/actions/start") : undefined),
  );
  // svelte-ignore state_referenced_locally (a page has only one place)
  const invite = prepareInvite(place.game, place.id);

  const invitation = new Fetched(() => api<Invitation>(`${base}/join`));
  const lobby: Fetched<Reply<"/api/{game}/{place}/lobby">> = new Fetched(
    paced(
      () => api(`${base}/lobby`),
      () => (big || isHost ? 0 : size),
    ),
    { after: () => (big || isHost || size <= MOST_FOLLOWED) && JSON.stringify([version, teams]) },
  );
  const size: number = $derived(crowd ?? lobby.value?.size ?? 0);

  /** Two players may have been given the same name, and each chip needs a key of its own. */
  const players = $derived(
    (lobby.value?.players ?? [])
      .slice(0, big ? MOST_ON_SCREEN : undefined)
      .map((player, i, all) => ({
        ...player,
        key: `${all.slice(0, i).filter(({ name }) => name === player.name).length} ${player.name}`,
      })),
  );
  const isCrowded = $derived(players.length > 12);
  const unlisted = $derived((lobby.value?.size ?? 0) - players.length);
</script>

{#snippet join()}
  {#if invitation.value && !hideCode}
    {const { url, code, reachable } = $derived(invitation.value)}
    <div class="join">
      <Qr invitation={invitation.value} />
      <p>
        <span class="muted">
          <Rich
            text={rich("Scan, or go to <name>{host}</name> and type", { host: new URL(url).host })}
          />
        </span>
        <strong translate="no">{code}</strong>
        {#if !reachable && (big || isHost)}
          <small>{t("Other devices cannot reach this server. See the console.")}</small>
        {/if}
      </p>
    </div>
  {:else if big && hideCode}
    <p class="match-title">{t("Ask the host for the link")}</p>
  {/if}
{/snippet}

<section class={["match-page", { big }]} aria-label={t("Lobby")}>
  <div class="match-column">
    {#if !big}<You {place} {teams} {nicknames} version={size <= MOST_FOLLOWED && version} />{/if}
    {#if big || isHost}{@render join()}{/if}
  </div>
  <div class="match-column">
    <h2 class="match-title">
      {size
        ? t("{size, plural, one {# player here} other {# players here}}", { size })
        : t("Who’s playing?")}
    </h2>
    <ul
      class={["plain-list", { few: players.length <= 4, many: isCrowded }]}
      aria-label={t("Players")}
    >
      {#each teams ? [...players].sort((a, b) => (a.team ?? 0) - (b.team ?? 0)) : players as { key, name, team } (key)}
        <li>
          {#if teams}<TeamBadge {team} />{/if}<span translate="no">{name}</span>
        </li>
      {/each}
      {#if unlisted > 0 && players.length}<li>
          {t("and {count, number} more", { count: unlisted })}
        </li>{/if}
    </ul>
    {#if isHost}<TeamSwitch {place} {teams} />{/if}
    {#if children && !(big && isCrowded)}<div class="about muted">{@render children()}</div>{/if}
    {#if !big}<p class="sound muted">{t("Sound")} <SoundSwitch /></p>{/if}
    {#if !big && !isHost}{@render join()}{/if}
  </div>
  <footer class="match-footer">
    {#if isHost}
      <button class="button" onclick={() => invite()}><Icon path={share} /> {t("Invite")}</button>
    {/if}
    {#if start}
      <button class="button primary" onclick={start}>{t("Start")}</button>
    {:else}
      <p class="muted">{t("Waiting for the host to start…")}</p>
    {/if}
    {#if isHost}<ConsoleLink {place} />{/if}
  </footer>
</section>

<style>
  .join {
    --qr: 5.5em;
    display: flex;
    align-items: center;
    gap: 0.8em;
  }
  .join p {
    container-type: inline-size;
    display: grid;
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: min(2.6em, 11cqw);
    font-weight: 800;
    white-space: nowrap;
  }
  small {
    color: var(--danger);
    font-weight: 650;
  }
  .big .join {
    --qr: 13em;
    flex-direction: column;
    text-align: center;
  }
  .big .join p {
    width: 100%;
  }
  section:not(.big) h2 {
    font-size: 1.4em;
  }
  .about {
    text-align: center;
  }
  .sound {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-block: -0.5em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em 0.4em;
  }
  .big ul {
    font-size: 0.85em;
  }
  .big ul.few {
    font-size: 1.15em;
  }
  .big ul.many {
    gap: 0.3em;
    font-size: 0.58em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.25em 0.7em;
    border: 2px solid var(--edge);
    border-radius: 1em 1em 1em 0.25em;
    background: var(--card);
    font-weight: 750;
    overflow-wrap: anywhere;
    rotate: -1.5deg;
    animation: arrive 0.4s var(--spring);
  }
  li:nth-child(even) {
    rotate: 1.5deg;
  }
  @keyframes arrive {
    from {
      scale: 0.2;
    }
  }
</style>
