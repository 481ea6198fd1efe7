<!-- @component A solved puzzle: the player's time beside the crowd's, and then the words. -->
<script lang="ts">
  import Board from "../../search/board/Board.svelte";
  import Word from "../../search/Word.svelte";
  import { clockTime } from "../../ui/format";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import Afterwards from "../Afterwards.svelte";
  import { dateName } from "../today";
  import { colourAt, type DailyPuzzle, type Game } from "./daily-puzzle.svelte";

  /** What the share text shows for a word, by its number of hints. */
  const HINT_EMOJI = ["🟩", "💡", "👀"];

  const { puzzle, game, takesFocus }: { puzzle: DailyPuzzle; game: Game; takesFocus: boolean } =
    $props();

  const { seconds, earlier } = $derived(game);
  const crowd = $derived(game.crowd!);
  const isAlone = $derived(crowd.players === 1);
  const hints = $derived(game.words.reduce((sum, word) => sum + word.hints, 0));
  const times = $derived([
    { label: t("You"), seconds },
    ...(isAlone ? [] : [{ label: t("The crowd’s usual time"), seconds: crowd.usual_seconds }]),
    ...(earlier
      ? [
          {
            label: t("The usual time on {date}", { date: dateName(earlier.date, "short") }),
            seconds: earlier.usual_seconds,
          },
        ]
      : []),
  ]);
  const longest = $derived(Math.max(...times.map((each) => each.seconds)));
  const isQuicker = $derived(seconds < crowd.usual_seconds);
</script>

<div class="result">
  <div class="part">
    <section class="card" aria-label={t("Your result")}>
      <h2 tabindex="-1" {@attach (heading) => void (takesFocus && heading.focus())}>
        {t("Solved in {time}!", { time: clockTime(seconds) })}
      </h2>
      <p class="muted">
        {t("{hints, plural, =0 {With no hints} one {With # hint} other {With # hints}}", { hints })}
      </p>
      {#if times.length > 1}
        <dl>
          {#each times as time (time.label)}
            <div style:--share={time.seconds / longest}>
              <dt>{time.label}</dt>
              <dd>{clockTime(time.seconds)}</dd>
            </div>
          {/each}
        </dl>
      {/if}
      <div class={["verdict", { quicker: isQuicker && !isAlone }]}>
        {#if isAlone}
          <h3>{t("You’re the first today!")}</h3>
          <p>{t("Send it to a friend, and come back to see the crowd’s time.")}</p>
        {:else}
          <h3>{isQuicker ? t("Quicker than usual!") : t("You found them all!")}</h3>
          <p>
            {t("{players, plural, one {# player has} other {# players have}} solved it.", {
              players: crowd.players,
            })}
          </p>
        {/if}
      </div>
    </section>
    <Afterwards
      game="search"
      played={game}
      score={clockTime(seconds)}
      lines={[game.theme, game.words.map((word) => HINT_EMOJI[word.hints]).join("")]}
      onnext={() => puzzle.open()}
    />
  </div>
  <section class="part words">
    <h2 lang={spoken.lang}>{game.theme}</h2>
    <div class="card"><Board board={puzzle.board!} ribbons={puzzle.ribbons} /></div>
    <ul class="plain-list" lang={spoken.lang}>
      {#each game.words as { word, clue }, n (n)}
        <li><b style:background={colourAt(n)}><Word word={word!} /></b> {clue}</li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    align-items: start;
    gap: 1.5rem 2rem;
    padding: clamp(0.25rem, 10vh - 4rem, 2rem) 0.75rem 2rem;
  }
  .part {
    display: grid;
    flex: 1 1 20rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    max-width: 27rem;
  }
  section.card {
    padding-top: 1rem;
    overflow: hidden;
    text-align: center;
  }
  section.card h2 {
    outline: none;
    font-size: 2rem;
  }
  dl {
    display: grid;
    gap: 0.6rem;
    margin: 0.8rem 1rem 0;
  }
  dl div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2rem;
    text-align: start;
  }
  dd {
    margin: 0;
    font-weight: 800;
  }
  dl div::after {
    content: "";
    grid-column: 1 / -1;
    width: calc(var(--share) * 100%);
    min-width: 0.8rem;
    height: 0.8rem;
    border-radius: 1rem;
    background: var(--sky);
  }
  dl div:first-child::after {
    background: var(--orange);
  }
  .verdict {
    margin-top: 1rem;
    padding: 0.6rem 1rem;
    background: var(--sun);
    color: var(--on-bright);
  }
  .quicker {
    background: var(--mint);
  }
  .verdict p,
  li {
    font-size: 0.875rem;
  }
  .words h2 {
    font-size: 1.2rem;
  }
  li + li {
    margin-top: 0.4rem;
  }
  li b {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    color: var(--on-bright);
  }
</style>
