<!-- @component The overlay of a word search that chat plays. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playSound } from "../../match/sound.svelte";
  import { fetchStandings } from "../../match/standings";
  import { teamOf } from "../../match/teams";
  import { nameOf } from "../../net/places";
  import Board from "../../search/board/Board.svelte";
  import ChatLevel from "../../search/match/ChatLevel.svelte";
  import Clock from "../../search/match/Clock.svelte";
  import { colourOf, ribbonsOf } from "../../search/match/colours";
  import { followClock, followScoring } from "../../search/match/following.svelte";
  import { spelled } from "../../search/spellings.svelte";
  import { number } from "../../ui/format";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import type { HostedWorld } from "../world/hosted-world.svelte";
  import Frame from "./Frame.svelte";
  import { isPreview, layout } from "./layouts";
  import { ChatNews, type OverlayNews } from "./news.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const { place, world } = hosted;
  const news = new ChatNews();
  const secondsLeft = followClock(world);
  const scoring = followScoring(world);
  const { status: about, clock } = $derived(world);
  // When chat is turned off, this page outlasts it by a moment.
  const firstChat = world.status!.chat!;
  const chat = $derived(about?.chat ?? firstChat);
  const isOver = $derived(clock?.phase === "podium");
  const isCleared = $derived(chat.points >= chat.target);
  const version = $derived([scoring(), news.removals]);
  const ofMatch = fetchStandings(() => ({ place, big: true, limit: 3, version }));

  let latest = $state.raw(world.board);
  const shown = $derived(clock?.phase === "play" || isOver ? latest : undefined);
  $effect(() => world.overlayNews.on((heard) => news.hear(heard as OverlayNews)));
  $effect(() => world.boards.on((board) => (latest = board)));

  const moves = $derived(
    (shown?.finds ?? []).toReversed().map((find) => ({
      ...find,
      key: `${shown!.number}/${find.x}/${find.y}`,
      word: spelled(find.word),
      colour: colourOf(shown!, find),
    })),
  );
  const moment = $derived.by(() => {
    if (!isOver || !ofMatch.value?.over) return;
    const { level } = chat;
    const winners = ofMatch.value.teams.filter(({ rank }) => rank === 1);
    const scorers = ofMatch.value.players.filter(({ points }) => points);
    if (winners.length === 1) {
      return { heading: t("{team} win!", { team: teamOf(winners[0]!.team)!.name }), scorers };
    }
    return {
      heading: isCleared
        ? t("Level {level} cleared!", { level })
        : t("Level {level} got away", { level }),
      scorers,
    };
  });
  /** The teams of browsers, who play against chat. */
  const rivals = $derived(ofMatch.value?.teams.filter(({ team }) => team !== about!.teams) ?? []);

  const newest = $derived(moves[0]?.key);
  $effect(() => void (newest && !isPreview && playSound("find")));
  $effect(() => void (isCleared && !isPreview && playSound("win")));
</script>

<Frame
  {place}
  title={nameOf(place, about?.title)}
  connection={world.connection}
  {news}
  hasChat
  showsCode={!hosted.hidesCode && !about?.locked}
  {version}
  {moves}
  {moment}
>
  {#snippet status()}
    <div class={["now", layout]}>
      <div>
        <h2>{t("Level {level}", { level: chat.level })}</h2>
        <p>
          {#if chat.is_overtime}
            {t("Last words!")}
          {:else if isOver}
            {t("Next match soon")}
          {:else}
            {t("Best: level {level}", { level: chat.best_level })}
          {/if}
        </p>
      </div>
      {#if clock && !isOver && clock.phase !== "lobby"}
        <div class="clock">
          <Clock seconds={secondsLeft() ?? clock.seconds} silent={isPreview} />
        </div>
      {/if}
    </div>
  {/snippet}
  {#snippet board()}
    <div class="fit">
      {#if shown}
        {#key shown.number}
          <div class="dealt" style:--ratio={shown.rows[0]!.length / shown.rows.length}>
            <Board board={shown} ribbons={ribbonsOf(shown)} />
          </div>
        {/key}
      {:else}
        <h2>{t("Get ready")}</h2>
      {/if}
    </div>
  {/snippet}
  {#snippet strip()}
    <div class={["goal", layout]}>
      <ChatLevel {chat} />
      {#each rivals as { team, points } (team)}
        <p class="rival" style:background={teamOf(team)?.colour}>
          {teamOf(team)?.name}
          {number(points)}
        </p>
      {/each}
    </div>
  {/snippet}
  {#snippet how()}
    <span>
      <Rich
        text={chat.chat_command
          ? rich("Type <word>!guess</word> and a <b>word you see</b> in chat")
          : rich("Type a <b>word you see</b> in chat")}
      />
      <small>{t("Words can turn corners.")}</small>
      {#if layout === "full"}<small>
          <Rich text={rich("<word>!rank</word> shows your points")} />
        </small>{/if}
    </span>
  {/snippet}
</Frame>

<style>
  .now {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .now h2 {
    font-size: 1.2em;
  }
  .clock {
    font-size: 1.7em;
  }
  .now.full,
  .goal.full {
    font-size: 1.25em;
  }
  .fit {
    display: grid;
    place-content: center;
    height: 100%;
  }
  .dealt {
    width: min(100cqw, 100cqh * var(--ratio));
    animation: deal 0.3s ease-out;
  }
  .goal {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .rival {
    padding: 0.2em 0.5em;
    border: 0.08em solid var(--shadow);
    border-radius: 1em;
    color: var(--on-bright);
    font-weight: 800;
  }
  small {
    display: block;
    font-size: 0.9em;
  }
  @keyframes deal {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
