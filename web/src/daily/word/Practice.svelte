<script lang="ts">
  import { Fetched } from "../../net/fetched.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import MarkList from "../../wordle/MarkList.svelte";
  import Frame from "../Frame.svelte";
  import { dailyLanguage } from "../language.svelte";
  import Loading from "../Loading.svelte";
  import Answer from "./Answer.svelte";
  import Narrowing from "./Narrowing.svelte";
  import Playing from "./Playing.svelte";
  import { PracticeGame } from "./practice-game.svelte";
  import { fetchWords } from "./words";

  const games: Partial<Record<string, PracticeGame>> = {};
  const load = async (code: string) => (games[code] ??= new PracticeGame(await fetchWords(code)));
  const loaded = new Fetched(() => load(dailyLanguage.code), { after: () => dailyLanguage.code });
  const game = $derived(
    loaded.value?.words.language === dailyLanguage.code ? loaded.value : undefined,
  );
  $effect.pre(() => game && spoken.use(game.words));

  function onkeydown({ key, repeat, target }: KeyboardEvent) {
    if (key === "Enter" && !repeat && (target as Element).matches("main h2")) game?.next();
  }
</script>

<svelte:document {onkeydown} />

<Frame title={t("Practice")}>
  {#if game}
    {#key `${game.words.language} ${game.spelling}`}
      <Playing length={game.answer.length} rows={game.rows} onguess={game.guess}>
        {#snippet invitation()}
          <b>{t("Find the word in six guesses.")}</b>
          <span class="muted">{t("Start with any five-letter word.")}</span>
        {/snippet}
        {#snippet result()}
          <div class="result">
            <Answer rows={game.rows} answer={game.answer} spelling={game.spelling} />
            <div class="card"><Narrowing rows={game.rows} words={game.words} /></div>
            <button class="button primary" onclick={game.next}>{t("Next word")}</button>
            <p class="muted">
              {t(
                "You have solved {wins, number} of {games, plural, one {# word} other {# words}}.",
                {
                  wins: game.saved.wins,
                  games: game.saved.games,
                },
              )}
            </p>
          </div>
        {/snippet}
      </Playing>
    {/key}
  {:else}
    <Loading error={loaded.error} />
  {/if}
  {#snippet help()}
    <p>{t("Find the five-letter word in six guesses. Play as many as you like.")}</p>
    <MarkList />
  {/snippet}
</Frame>

<style>
  .result {
    display: grid;
    align-content: start;
    gap: 1rem;
    width: 100%;
    max-width: 28rem;
    margin-inline: auto;
    padding: clamp(0rem, 10vh - 3rem, 3rem) 0.75rem 2rem;
  }
  .card {
    padding-block: 1rem;
  }
  p {
    text-align: center;
  }
</style>
