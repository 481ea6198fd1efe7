<!-- @component The public world, around its newest find. -->
<script lang="ts">
  import { GAMES } from "../net/places";
  import { connect, type Status } from "../net/socket";
  import { decode, ping } from "../search/messages";
  import type { Find, WorldStatus } from "../search/replies";
  import { t } from "../ui/text";
  import { fetchExcerpt, frame, type GridExcerpt } from "./excerpt";
  import GameCard from "./GameCard.svelte";
  import Miniature from "./Miniature.svelte";
  import Players from "./Players.svelte";
  import { wordSearch } from "./samples";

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
      excerpt = find && (await fetchExcerpt(frame(find, excerpt)));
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

<GameCard title={GAMES.search.name} href="/search/main" colour="pink">
  {#snippet picture()}
    {#if excerpt?.paths.length && latest}
      <Miniature
        rows={excerpt.rows}
        paths={excerpt.paths}
        inks={excerpt.inks}
        label={t("{name} found {word}", { name: latest.name, word: latest.word.toUpperCase() })}
      />
    {:else}
      <Miniature {...wordSearch(world?.language ?? "en")} />
    {/if}
  {/snippet}
  <Players {status} players={world?.players} pitch={t("One endless map that everyone shares")} />
</GameCard>
