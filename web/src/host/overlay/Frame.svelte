<!-- @component A stream's overlay, in the layout that its link names. It is 60rem x 33.75rem, and
1rem is 14 pixels when the stream is watched at 480p, so no text should be much smaller. -->
<script lang="ts" module>
  /** A vote or a find. */
  export interface Move {
    key: string;
    word: string;
    name?: string;
    points?: number;
    colour?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import Rows from "../../match/Rows.svelte";
  import { fetchStandings } from "../../match/standings";
  import type { Place } from "../../net/places";
  import type { Status } from "../../net/socket";
  import Connection from "../../ui/Connection.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { invitationTo } from "../host.svelte";
  import { dressPage } from "../screen/display";
  import Join from "../screen/Join.svelte";
  import { layout } from "./layouts";
  import { isDown, type ChatNews, type Scorer } from "./news.svelte";
  import TopScorers from "./TopScorers.svelte";

  interface Props {
    place: Place;
    title: string;
    connection: Status;
    news: ChatNews;
    hasChat: boolean;
    showsCode: boolean;
    /** Anything that changes when the standings may have. */
    version: unknown;
    /** Newest first. */
    moves: Move[];
    /** It takes the board's place. */
    moment?: { heading: string; scorers: Scorer[] };
    status: Snippet;
    board: Snippet;
    /** It lies under the board. */
    strip: Snippet;
    /** It takes the place of the moves. */
    aside?: Snippet;
    /** What a newcomer should type. */
    how: Snippet;
  }

  const props: Props = $props();

  const { moves: MOVES, rows: ROWS } = {
    full: { moves: 5, rows: 5 },
    side: { moves: 2, rows: 3 },
    corner: { moves: 2, rows: 3 },
  }[layout];

  dressPage();
  const { place, news, hasChat, moment } = $derived(props);
  // svelte-ignore state_referenced_locally
  const invitation = invitationTo(place);
  const standings = fetchStandings(() => ({
    place,
    big: true,
    limit: ROWS,
    period: hasChat ? "stream" : undefined,
    version: [props.version, news.removals],
  }));
  const ranks = $derived(news.ranks.slice(0, props.aside ? 1 : Math.min(MOVES, 3)));
</script>

<svelte:head>
  <title>{t("{title} · Overlay · Crowdwords", { title: props.title })}</title>
</svelte:head>

{#snippet rankCards()}
  {#each ranks as rank (rank)}
    <p class="move rank">
      <span translate="no">{rank.name}</span>
      <b>
        {rank.rank
          ? t(
              "{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} · {points, number}",
              { rank: rank.rank, points: rank.points },
            )
          : t("no points yet")}
      </b>
    </p>
  {/each}
{/snippet}

{#if props.connection === "gone"}
  <main class={layout}><h1 class="plate">{t("This game has ended")}</h1></main>
{:else}
  <main class={layout}>
    <h1 class="sr-only">{props.title}</h1>
    <div class="status plate">{@render props.status()}</div>
    <div class="board plate">
      {@render props.board()}
      {#if moment}<TopScorers {...moment} />{/if}
    </div>
    <div class="strip plate">{@render props.strip()}</div>
    <div class="moves">
      {#if props.aside}
        <div class="aside plate">{@render props.aside()}</div>
      {:else}
        {@render rankCards()}
        <ul class="plain-list" aria-label={t("Latest words")}>
          {#each props.moves.slice(0, MOVES - ranks.length) as move (move.key)}
            <li
              class={["move", { bright: move.colour }]}
              style:background={move.colour}
              translate="no"
            >
              <span>{move.name}</span>
              <b lang={spoken.lang}>{move.word}</b>
              {#if move.points}<i>+{move.points}</i>{/if}
            </li>
          {/each}
        </ul>
      {/if}
    </div>
    <section class="standings plate" aria-label={t("Standings")}>
      <h2>{hasChat ? t("This stream") : t("Standings")}</h2>
      {#if standings.value?.players.length}
        <Rows rows={standings.value.players} />
      {:else}
        <p class="muted">{t("No points yet. The top spot is free!")}</p>
      {/if}
    </section>
    <div class="how">
      {#if props.connection !== "online"}
        <Connection status={props.connection} />
      {:else if props.aside && ranks.length}
        {@render rankCards()}
      {:else if hasChat}
        <p class={{ down: isDown(news.twitch) }}>
          {#if isDown(news.twitch)}⚠ {t(
              "Twitch chat is not connected",
            )}{:else}{@render props.how()}{/if}
        </p>
      {/if}
      {#if props.showsCode && invitation.value}
        <div class="plate"><Join invitation={invitation.value} /></div>
      {/if}
    </div>
  </main>
{/if}

<style>
  :global(html.overlay.big-screen:root) {
    font-size: min(100vw / 60, 100vh / 33.75);
  }
  main {
    --qr: 3.6rem;
    position: fixed;
    display: grid;
    gap: 0.3rem;
    line-height: 1.15;
  }
  .full {
    inset: 0.7rem;
    grid-template:
      "board status" auto
      "board moves" minmax(0, 1fr)
      "board standings" auto
      "strip how" auto / minmax(0, 1fr) 21rem;
    gap: 0.5rem 0.8rem;
    font-size: 1.2rem;
  }
  .side {
    inset: 0.4rem 0.4rem 0.4rem auto;
    width: 18rem;
    grid-template:
      "status" auto "board" minmax(0, 1fr) "strip" auto "moves" 3.3rem "standings" auto "how" auto /
      minmax(0, 1fr);
    font-size: 1rem;
  }
  .corner {
    inset: auto 0.4rem 0.4rem auto;
    width: 32rem;
    grid-template:
      "board status" auto "board moves" 3.3rem "board standings" auto "strip how" auto /
      minmax(0, 1fr) 14.5rem;
    font-size: 0.95rem;
  }
  /* These must stay readable over any video. */
  .plate {
    padding: 0.3em 0.5em;
    border-radius: 0.8em;
    background: var(--paper);
    box-shadow: 0 0 0 0.08rem var(--edge);
  }
  .status {
    grid-area: status;
  }
  .board {
    position: relative;
    grid-area: board;
    min-height: 0;
    container-type: size;
  }
  .strip {
    display: grid;
    grid-area: strip;
    align-content: center;
  }
  .moves {
    grid-area: moves;
    overflow: hidden;
  }
  .moves,
  ul,
  .how {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }
  .aside {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 0;
    margin: 0.08rem;
    overflow: hidden;
    text-align: center;
  }
  .move {
    display: flex;
    flex: none;
    gap: 0.4em;
    padding: 0.1em 0.6em;
    border: 0.08rem solid var(--edge);
    border-radius: 0.8em 0.8em 0.8em 0.2em;
    background: var(--bubble);
    font-weight: 650;
    white-space: nowrap;
    animation: enter 0.3s var(--spring);
  }
  /* A move that would be cut off wraps out of sight. */
  ul {
    flex-wrap: wrap;
    min-height: 0;
  }
  li {
    width: 100%;
  }
  .move span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .move b {
    font-weight: 800;
  }
  li b {
    text-transform: uppercase;
  }
  i {
    font-style: normal;
  }
  .rank {
    background: var(--ink);
    color: var(--paper);
  }
  .bright {
    color: var(--on-bright);
  }
  .standings {
    grid-area: standings;
    height: calc(var(--rows, 3) * 1.8em + 1.8em);
  }
  .full .standings {
    --rows: 5;
  }
  .standings :global(li) {
    padding-block: 0.1em;
  }
  h2 {
    font-size: 1em;
    text-align: center;
  }
  .standings p {
    margin-top: 1em;
    text-align: center;
  }
  .how {
    grid-area: how;
  }
  .how > p {
    display: grid;
    flex: 1;
    place-content: center;
    padding: 0.3em 0.6em;
    border-radius: 0.8em;
    background: var(--sky);
    box-shadow: 0 0 0 0.08rem var(--edge);
    color: var(--on-bright);
    text-align: center;
    text-wrap: balance;
  }
  .how > .down {
    background: var(--pink);
  }
  @keyframes enter {
    from {
      transform: translateX(2em);
    }
  }
</style>
