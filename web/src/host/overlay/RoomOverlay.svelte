<script lang="ts">
  import { fetchStandings } from "../../match/standings";
  import { nameOf, placeInPath } from "../../net/places";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import Board from "../../wordle/Board.svelte";
  import Countdown from "../../wordle/Countdown.svelte";
  import Answer from "../../wordle/extras/Answer.svelte";
  import { LiveRoom } from "../../wordle/live.svelte";
  import { isMatchOver, standingsVersion, teamBoards } from "../../wordle/room";
  import Sounds from "../../wordle/Sounds.svelte";
  import TeamBoards from "../../wordle/TeamBoards.svelte";
  import { headline } from "../../wordle/wording";
  import Frame from "./Frame.svelte";
  import { isPreview, layout } from "./layouts";
  import Letters from "./Letters.svelte";
  import { ChatNews, type OverlayNews } from "./news.svelte";

  const place = placeInPath();
  const news = new ChatNews();
  const live = new LiveRoom(place.id, {
    spectator: true,
    onmessage: (message) => {
      if (message.type === "initial") news.hear({ chat: false, votes: [], scorers: [] });
      if (message.type === "overlay_news") news.hear(message.json as OverlayNews);
    },
  });
  const room = $derived(live.room);
  const { hasChat } = $derived(news);
  const version = $derived(room && standingsVersion(room));
  const isOver = $derived(!!room && isMatchOver(room) && !live.showsLastWord);
  const ofMatch = fetchStandings(() => ({
    place,
    big: true,
    limit: 3,
    version: isOver && [version, news.removals],
  }));

  const moves = $derived(
    hasChat
      ? news.votes.map((vote, n) => {
          const twins = news.votes.slice(n + 1).filter(({ name }) => name === vote.name);
          return { ...vote, key: `${vote.name}/${vote.word}/${twins.length}` };
        })
      : (room?.stream ?? []).map((word) => ({ key: word, word })),
  );
  const moment = $derived.by(() => {
    if (!room?.ending || live.isRevealing) return;
    const scorers = isOver ? (ofMatch.value?.players ?? []) : news.scorers;
    const heading = isOver ? t("The match is over!") : t("Top scorers");
    return scorers.length ? { heading, scorers } : undefined;
  });
</script>

{#snippet answer()}<div class={["answer", layout]}><Answer room={room!} /></div>{/snippet}

<Frame
  {place}
  title={nameOf(place, room?.info.title)}
  connection={live.status}
  {news}
  {hasChat}
  showsCode={!!room && !room.info.hideCode && !room.info.locked && !room.info.chatOnly}
  {version}
  {moves}
  {moment}
  aside={room?.ending && answer}
>
  {#snippet status()}
    {#if room}
      {const [heading, detail] = $derived(headline(room))}
      <div class={["now", layout]}>
        <div class="ring"><Countdown {room} /></div>
        <div>
          <h2>{heading}</h2>
          <p>
            {#if room.ending || room.hold !== "none"}
              {layout === "full" && !room.ending ? detail : ""}
            {:else if room.top[0]}
              <Rich
                text={rich("<word>{word}</word> leads, {votes, number} of {total, number}", {
                  word: room.top[0].word.toUpperCase(),
                  votes: room.top[0].votes,
                  total: room.votes,
                })}
              />
            {:else}
              {t("{count, plural, one {# vote} other {# votes}}", { count: room.votes })}
            {/if}
          </p>
        </div>
      </div>
    {/if}
  {/snippet}
  {#snippet board()}
    {#if room && teamBoards(room).length}
      <TeamBoards {room} />
    {:else if room}
      {#key room.game}<Board {room} />{/key}
    {/if}
  {/snippet}
  {#snippet strip()}
    {#if room?.info.clue}<p class="clue">{room.info.clue}</p>{/if}
    {#if room && !teamBoards(room).length}<Letters rows={room.rows} />{/if}
  {/snippet}
  {#snippet how()}
    {const length = $derived(room?.length ?? 5)}
    <span>
      <Rich
        text={room?.info.chatCommand
          ? rich("Type <word>!guess</word> and a <b>{length}-letter word</b> in chat", { length })
          : rich("Type a <b>{length}-letter word</b> in chat", { length })}
      />
      {#if layout === "full"}<small>
          <Rich text={rich("<word>!rank</word> shows your points")} />
        </small>{/if}
    </span>
  {/snippet}
</Frame>
{#if !isPreview}<Sounds {live} />{/if}

<style>
  .now {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .ring {
    font-size: 0.7em;
  }
  .full .ring {
    font-size: 0.85em;
  }
  h2 {
    font-size: 1.05em;
  }
  .full h2 {
    font-size: 1.25em;
  }
  .clue {
    margin-bottom: 0.2em;
    font-weight: 700;
    text-align: center;
  }
  .answer:not(.full) {
    font-size: 0.75em;
  }
  .answer:not(.full) :global(p:not(.answer)) {
    display: none;
  }
  small {
    display: block;
    font-size: 0.85em;
  }
</style>
