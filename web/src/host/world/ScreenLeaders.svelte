<!-- @component The leaders of today, this week and all time, in turn. -->
<script lang="ts">
  import { fetchStandings, type Period } from "../../match/standings";
  import { followScores } from "../../search/world/leaders";
  import { t } from "../../ui/text";
  import type { HostedWorld } from "./hosted-world.svelte";
  import ScreenRanking from "./ScreenRanking.svelte";

  const TURN_MS = 12_000;
  const TITLES: [Period, string][] = [
    ["today", t("Top finders today")],
    ["week", t("Top finders this week")],
    ["all", t("Top finders of all time")],
  ];

  const { hosted }: { hosted: HostedWorld } = $props();

  // svelte-ignore state_referenced_locally
  const { place, world } = hosted;
  const scores = followScores(world);
  let turns = $state(0);
  $effect(() => {
    const timer = setInterval(() => turns++, TURN_MS);
    return () => clearInterval(timer);
  });

  // Each turn fetches again, since midnight changes the standings though nobody has scored.
  const periods = TITLES.map(([period, title]) => ({
    title,
    fetched: fetchStandings(() => ({ place, period, big: true, version: [scores(), turns] })),
  }));
  // A period is left out if it is empty, or only repeats the one before it.
  const rankings = $derived(
    periods
      .map(({ title, fetched }) => ({ title, rows: fetched.value?.players ?? [] }))
      .filter(({ rows }, n, all) => JSON.stringify(rows) !== JSON.stringify(all[n - 1]?.rows ?? []))
      .filter(({ rows }) => rows.length),
  );
  const shown = $derived(rankings[turns % rankings.length]);
</script>

{#if shown}
  <h2>{shown.title}</h2>
  {#key shown.title}
    <ScreenRanking
      players={shown.rows.map(({ name, rank, points }, n) => ({
        player: n,
        name,
        rank,
        score: points,
      }))}
    />
  {/key}
{:else}
  <h2>{t("Be the first to find a word")}</h2>
{/if}
