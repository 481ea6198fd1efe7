<!-- @component One of today's games, and how far this player is with it. -->
<script lang="ts">
  import { dailyLanguage } from "../daily/language.svelte";
  import Streak from "../daily/Streak.svelte";
  import { dailyName, type Today } from "../daily/today";
  import type { Game } from "../net/places";
  import { clockTime } from "../ui/format";
  import { t } from "../ui/text";
  import GameCard from "./GameCard.svelte";
  import Miniature from "./Miniature.svelte";
  import SampleRows from "./SampleRows.svelte";
  import { dailyPuzzle, dailyWord } from "./samples";

  const { game, status }: { game: Game; status?: Today[Game] } = $props();

  const result = $derived(status?.result ?? undefined);

  function outcome(result: number): string {
    if (!result) return t("Finished for today");
    if (game === "wordle")
      return t("{rows, plural, one {Solved in # guess!} other {Solved in # guesses!}}", {
        rows: result,
      });
    return t("Solved in {time}!", { time: clockTime(result) });
  }

  function invitation(): string {
    if (status?.started) return t("Carry on where you left off");
    if (status && status.players > 1)
      return t("{players, plural, one {# person has} other {# people have}} played it today", {
        players: status.players,
      });
    return game === "wordle"
      ? t("Six guesses, then meet the crowd")
      : t("A word search with a theme");
  }
</script>

<GameCard
  title={dailyName(game)}
  href="/daily/{game}"
  colour={game === "wordle" ? "sun" : "mint"}
  isDone={result !== undefined}
>
  {#snippet picture()}
    {#if game === "wordle"}
      <SampleRows rows={dailyWord(dailyLanguage.code)} />
    {:else}
      <Miniature {...dailyPuzzle(dailyLanguage.code)} />
    {/if}
  {/snippet}
  {#if result !== undefined}
    <b>{outcome(result)}</b>
  {:else if status?.streak && !status.started}
    {t("Keep it going!")}
  {:else}
    {invitation()}
  {/if}
  <Streak days={status?.streak ?? 0} />
</GameCard>

<style>
  b {
    color: var(--good);
  }
</style>
