<script lang="ts">
  import { api } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { t } from "../../ui/text";
  import type { Play } from "../play/play.svelte";
  import type { Leaderboard } from "../replies";
  import Figures from "./Figures.svelte";
  import Ranking from "./Ranking.svelte";

  const { play }: { play: Play } = $props();

  const { world, account } = $derived(play);
  const board = new Fetched(() => api<Leaderboard>(`${world.base}/leaderboard`), {
    after: () => `${world.amendment}/${world.status?.totals.words}`,
  });
  const totals = $derived(world.status?.totals);
  const players = $derived.by(() => {
    const leaders = board.value?.leaders ?? [];
    const you = account.standing;
    const isBelow = you?.words && !leaders.some(({ player }) => player === you.player);
    return isBelow ? [...leaders, you] : leaders;
  });
</script>

{#if totals}
  <Figures
    figures={{
      [t("words found")]: totals.words,
      [t("different words")]: totals.distinct,
      [t("finders")]: totals.finders,
    }}
  />
{/if}
{#if !board.value}
  <p class="muted">{board.error?.message ?? t("Loading…")}</p>
{:else if players.length}
  <Ranking {players} you={account.standing?.player} />
{:else}
  <p class="muted">{t("Nobody has scored yet. One word would put you in the lead.")}</p>
{/if}
