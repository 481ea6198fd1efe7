<!-- @component A finished daily word, where the player meets the crowd. -->
<script lang="ts">
  import { Fetched } from "../../net/fetched.svelte";
  import { percentage } from "../../ui/format";
  import { t } from "../../ui/text";
  import { emojiOf } from "../../wordle/marks";
  import { MAX_ROWS } from "../../wordle/messages";
  import Afterwards from "../Afterwards.svelte";
  import { dateName } from "../today";
  import Answer from "./Answer.svelte";
  import CrowdDetails from "./CrowdDetails.svelte";
  import type { Crowd, Game } from "./daily-word.svelte";
  import Narrowing from "./Narrowing.svelte";
  import Rows from "./Rows.svelte";
  import { fetchWords, isSolved, shownAnswer } from "./words";

  const { game, onnext }: { game: Game; onnext: () => void } = $props();

  const VERDICTS = {
    beat: t("You beat the crowd!"),
    tied: t("You tied with the crowd!"),
    behind: t("The crowd got there first."),
  };

  const { rows, earlier } = $derived(game);
  const crowd = $derived(game.crowd!);
  const isAlone = $derived(crowd.players === 1);
  const isCrowdsOwn = $derived(
    game.verdict === "tied" && crowd.board.every(({ word }, i) => word === rows[i]?.word),
  );
  const words = new Fetched(async () => (isAlone ? fetchWords(game.language) : undefined));

  const backing = ({ board, rows }: Crowd) =>
    board.map(({ players }, i) => percentage(players, rows[i]!.players));
  const isYesterday = (date: string) => Date.parse(game.date) - Date.parse(date) === 86_400_000;
</script>

<div class="result">
  <div class="part own">
    <Answer {rows} answer={game.answer!} spelling={game.spelling!} />
    <section class="card meeting">
      {#if isAlone}
        <Narrowing {rows} words={words.value} />
        <div class="verdict">
          <h3>{t("You’re the first today!")}</h3>
          <p>{t("Send it to a friend, and come back to see who beats your board.")}</p>
        </div>
      {:else}
        <div class="boards">
          {#if !isCrowdsOwn}<Rows title={t("You")} {rows} />{/if}
          <Rows
            title={isCrowdsOwn ? t("You and the crowd") : t("The crowd")}
            rows={crowd.board}
            notes={backing(crowd)}
            replays
          />
        </div>
        <div class="verdict late" data-verdict={game.verdict} style:--rows={crowd.board.length}>
          <h3>{isCrowdsOwn ? t("The crowd plays your board!") : VERDICTS[game.verdict!]}</h3>
          <p>
            {#if game.place === 1}{t("You were the first today.")}{/if}
            {t(
              "{players, plural, one {# player has} other {# players have}} finished. The crowd plays the favourite of each row.",
              { players: crowd.players },
            )}
          </p>
        </div>
      {/if}
    </section>
    <Afterwards
      game="wordle"
      played={game}
      score="{isSolved(rows) ? rows.length : 'X'}/{MAX_ROWS}"
      lines={[
        ...rows.map(({ marks }) => emojiOf(marks)),
        ...(game.verdict === "beat" ? [t("I beat the crowd!")] : []),
      ]}
      {onnext}
    />
  </div>
  {#if !isAlone}
    <div class="part"><CrowdDetails {crowd} own={rows} /></div>
  {:else if earlier}
    <div class="part">
      <section class="card earlier">
        <h3>
          {isYesterday(earlier.date)
            ? t("Yesterday’s crowd")
            : t("The crowd of {date}", { date: dateName(earlier.date) })}
        </h3>
        <p>
          {t("{players, plural, one {# player} other {# players}} looked for {word}.", {
            players: earlier.crowd.players,
            word: shownAnswer(earlier.answer, earlier.spelling),
          })}
        </p>
        <Rows rows={earlier.crowd.board} notes={backing(earlier.crowd)} replays />
      </section>
      <CrowdDetails crowd={earlier.crowd} />
    </div>
  {/if}
</div>

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: start;
    justify-content: center;
    gap: 1.25rem 2rem;
    padding: clamp(0rem, 10vh - 4rem, 2rem) 0.75rem 2rem;
  }
  .part {
    display: grid;
    flex: 1 1 22rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 30rem;
  }
  .own {
    gap: 0.75rem;
  }
  .meeting {
    container-type: inline-size;
    padding-top: 0.7rem;
    overflow: hidden;
  }
  .boards {
    display: flex;
    justify-content: space-evenly;
    font-size: 4cqw;
  }
  .verdict {
    margin-top: 0.7rem;
    padding: 0.6rem 1rem;
    background: var(--sun);
    color: var(--on-bright);
    text-align: center;
  }
  [data-verdict="beat"] {
    background: var(--mint);
  }
  [data-verdict="behind"] {
    background: var(--sky);
  }
  .verdict h3 {
    font-size: 1.35rem;
  }
  .verdict p {
    margin-top: 0.2rem;
    font-size: 0.85rem;
    line-height: 1.25;
    text-wrap: balance;
  }
  /* The verdict waits for the crowd's last row. */
  .late {
    animation: reveal 0.4s calc(0.4s + var(--rows) * 0.35s) ease-out backwards;
  }
  .earlier {
    display: grid;
    gap: 0.5rem;
    padding: 1rem;
  }
  @keyframes reveal {
    from {
      transform: translateY(100%);
    }
  }
</style>
