<!--
@component Turns over the votes of a secret ballot once its game has ended, a round at a time, and
each round's answer last. It is sized by the text around it.
-->
<script lang="ts">
  import { paced } from "../match/pacing";
  import TeamBadge from "../match/TeamBadge.svelte";
  import { api, type Reply } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import { placeInPath } from "../net/places";
  import { number } from "../ui/format";
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";
  import type { Points } from "./messages";
  import type { Room } from "./room";
  import Word from "./Word.svelte";

  type Votes = Reply<"/api/wordle/{room}/history/{game}/votes">;

  const SECONDS_FOR_A_ROUND = 2;
  const MOST_SECONDS = 6;

  interface Props {
    room: Room;
    /** This player's own votes, which are pointed out. */
    mine?: Points;
    /** How many phones fetch the votes at this moment. */
    crowd?: number;
  }

  const { room, mine, crowd = 0 }: Props = $props();

  const load = () => api<Votes>(`/api/wordle/${placeInPath().id}/history/${room.game}/votes`);
  const fetched = new Fetched(
    paced(load, () => crowd),
    { after: () => room.revision },
  );
  const rounds = $derived(fetched.value?.rounds ?? []);
  const step = $derived(Math.min(SECONDS_FOR_A_ROUND, MOST_SECONDS / (rounds.at(-1)?.row ?? 1)));

  const isMine = (team: number | null, row: number, word: string) =>
    mine?.game === room.game &&
    team === (room.match?.team ?? null) &&
    mine.votes.some((vote) => vote[0] === row && vote[1] === word);
  /** `share` says how far through its round's turn something appears. */
  const delay = (row: number, share: number) => `${(row - 1 + share) * step}s`;
</script>

<section aria-label={t("How everyone voted")}>
  <h2>{t("How everyone voted")}</h2>
  {#each rounds as { team, row, total, words } (`${team}/${row}`)}
    {const played = $derived(words[0]!)}
    {const outvoted = $derived(words.slice(1).find(({ word }) => word === room.ending?.answer))}
    {const unlisted = $derived(total - words.reduce((sum, { votes }) => sum + votes, 0))}
    <div class="round">
      <h3>
        {#if team}<TeamBadge {team} />{/if}
        <Word word={played.word} marks={played.marks} />
        {t("{votes, number} of {total, plural, one {# vote} other {# votes}}", {
          votes: played.votes,
          total,
        })}
        {#if isMine(team, row, played.word)}<i>{t("Your vote")}</i>{/if}
      </h3>
      <ul class="plain-list">
        {#each words.slice(1) as { word, votes }, i (word)}
          {const isAnswer = $derived(word === outvoted?.word)}
          <li
            class={{ answer: isAnswer }}
            style:--delay={delay(row, isAnswer ? 0.9 : 0.7 - (0.5 * i) / words.length)}
          >
            <b translate="no" lang={spoken.lang}>{word}</b>
            <span>{number(votes)}</span>
            {#if isMine(team, row, word)}<i>{t("Your vote")}</i>{/if}
          </li>
        {/each}
        {#if unlisted}
          <li style:--delay={delay(row, 0.2)}>
            <span>
              {t("{count, plural, one {# other vote} other {# other votes}}", { count: unlisted })}
            </span>
          </li>
        {/if}
      </ul>
      {#if outvoted}
        <p style:--delay={delay(row, 1)}>
          {t(
            "{count, plural, one {# player had the answer, and was outvoted!} other {# players had the answer, and were outvoted!}}",
            { count: outvoted.votes },
          )}
        </p>
      {/if}
    </div>
  {:else}
    <p class="muted">
      {fetched.value ? t("Nobody voted.") : (fetched.error?.message ?? t("Counting the votes…"))}
    </p>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(var(--reveal-columns, 1), minmax(0, 1fr));
    align-items: start;
    gap: 0.9em;
  }
  h2 {
    font-size: 1.17em;
    grid-column: 1 / -1;
  }
  .round {
    container-type: inline-size;
    display: grid;
    gap: 0.4em;
  }
  h3,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.5em;
  }
  h3 {
    font-weight: 700;
    font-size: 0.9em;
  }
  ul {
    gap: 0.3em;
  }
  li {
    padding: 0.15em 0.6em;
    border-radius: 1em 1em 1em 0.2em;
    background: var(--bubble);
    font-size: 0.9em;
    animation: turn 0.5s var(--delay) backwards;
  }
  li > * {
    animation: appear 0.5s var(--delay) backwards steps(2, jump-none);
  }
  b {
    text-transform: uppercase;
  }
  i {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-bright);
    font-size: 0.85em;
    font-style: normal;
    font-weight: 700;
  }
  .answer {
    background: var(--mint);
    box-shadow: 0 0 0 2px var(--shadow);
    color: var(--on-bright);
  }
  .round p {
    justify-self: start;
    color: var(--good);
    font-weight: 800;
    animation: burst 0.5s var(--delay) backwards var(--spring);
  }
  @keyframes turn {
    0%,
    50% {
      background: var(--edge);
      box-shadow: none;
    }
    50% {
      transform: rotateX(90deg);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes burst {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
</style>
