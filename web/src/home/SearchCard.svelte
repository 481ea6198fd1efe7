<script lang="ts">
  import { GAMES } from "../net/places";
  import { connect, type Status } from "../net/socket";
  import { decode, ping } from "../search/messages";
  import type { Find, WorldStatus } from "../search/replies";
  import { fetchExcerpt, frame, type GridExcerpt } from "./excerpt";
  import GameCard from "./GameCard.svelte";
  import Miniature from "./Miniature.svelte";

  const REFRESH_MS = 4000;

  let status = $state<Status>("connecting");
  let world = $state.raw<WorldStatus>();
  let excerpt = $state.raw<GridExcerpt>();
  let latest = $state.raw<Find>();
  let shownVersion = "";

  /** Follows the newest find, and fetches nothing while the world is still or the page hidden. */
  async function refresh() {
    if (!world || document.hidden) return;
    const [find] = world.recent;
    const version = [find?.serial, world.moderated, world.totals.words].join();
    if (version === shownVersion) return;
    shownVersion = version;
    try {
      excerpt = await fetchExcerpt(frame(find ?? { x: 0, y: 0 }, excerpt));
      latest = find;
    } catch {
      shownVersion = "";
    }
  }

  connect("/ws/search/main", {
    spectator: true,
    probe: ping,
    onstatus: (next) => (status = next),
    onmessage(bytes) {
      const event = decode(bytes);
      if (event?.type !== "Status") return;
      world = event.status;
      if (!shownVersion) void refresh();
    },
  });
  setInterval(refresh, REFRESH_MS);
</script>

<GameCard
  title={GAMES.search.name}
  pitch="Trace words on an endless map that everyone shares."
  href="/search/main"
  {status}
  players={world?.players}
>
  <div>
    {#if excerpt}<Miniature {excerpt} />{/if}
    {#if latest}<p>{latest.name} found <b>{latest.word.toUpperCase()}</b></p>{/if}
  </div>
</GameCard>

<style>
  div {
    position: relative;
    height: 100%;
    background: var(--paper);
  }
  p {
    position: absolute;
    bottom: 0.6rem;
    left: 0.6rem;
    padding: 0.25em 0.75em;
    border: 2px solid var(--edge);
    border-radius: 1em 1em 1em 0.2em;
    background: var(--card);
    font-size: 0.85rem;
  }
</style>
