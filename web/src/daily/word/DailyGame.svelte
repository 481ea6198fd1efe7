<!-- @component The daily word in the language that was chosen when this was made. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { dailyLanguage } from "../language.svelte";
  import Loading from "../Loading.svelte";
  import { DailyWord } from "./daily-word.svelte";
  import DailyResult from "./DailyResult.svelte";
  import Playing from "./Playing.svelte";

  const { ondate }: { ondate: (date?: string) => void } = $props();

  const daily = new DailyWord(dailyLanguage.code);
  const game = $derived(daily.game);
  const date = $derived(game?.date);
  $effect(() => ondate(date));
</script>

{#if game}
  {#key date}
    <Playing length={game.length} rows={game.rows} onguess={daily.guess}>
      {#snippet invitation()}
        {#if game.unfinished}
          <button class="button small" onclick={() => daily.open(game.unfinished!)}>
            {t("Finish yesterday’s word first")}
          </button>
        {:else}
          <b>{t("Find today’s word in six guesses.")}</b>
          <span class="muted">{t("Start with any five-letter word.")}</span>
        {/if}
      {/snippet}
      {#snippet result()}<DailyResult {game} onnext={() => daily.open()} />{/snippet}
    </Playing>
  {/key}
{:else}
  <Loading error={daily.fetched.error} />
{/if}
