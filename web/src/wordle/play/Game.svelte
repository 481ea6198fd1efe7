<!-- @component The whole game on one screen. layout.css places its parts. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Board, { type Entry } from "../Board.svelte";
  import Countdown from "../Countdown.svelte";
  import Keyboard from "../Keyboard.svelte";
  import Leaders from "../Leaders.svelte";
  import { shownCount, takesVotes, teamBoards, type Room } from "../room";
  import Stream from "../Stream.svelte";
  import { inVotes } from "../wording";
  import Typing from "../Typing.svelte";
  import Alone from "./Alone.svelte";
  import { unanswered } from "./ballot";
  import { extras } from "./extras.svelte";
  import Headline from "./Headline.svelte";
  import "./layout.css";
  import type { Player } from "./player.svelte";
  import VoteStatus from "./VoteStatus.svelte";
  import SidePanel from "./SidePanel.svelte";

  const { player, room }: { player: Player; room: Room } = $props();

  const parts = $derived(extras.parts);
  const mine = $derived(player.ballot.counted?.word);
  const onback = $derived(takesVotes(room) ? player.back : undefined);
  const earned = $derived(room.ending && player.points?.game === room.game && player.points);
  const hasTeams = $derived(teamBoards(room).length > 0);
  const alone = $derived(
    room.players <= 1 && room.hold === "none" && !room.info.channel && !room.info.hideCode,
  );
  const entry: Entry | undefined = $derived.by(() => {
    const { draft, refusal } = player.ballot;
    const waiting = unanswered(player.ballot);
    if (draft) return { word: draft, look: refusal ? "refused" : "typed" };
    if (waiting) return { word: waiting.word, look: "sent" };
    return { word: mine ?? "", look: mine ? "counted" : "typed" };
  });

  let [width, height] = $state([innerWidth, innerHeight]);
  const roomy = $derived(width >= 1024 && height >= 600);
  const bubbles = $derived.by(() => {
    const strip = width > height ? width / 2 : Math.min(width, 560);
    return roomy ? 12 : Math.floor((strip - 50) / (room.length * 11 + 20));
  });
</script>

<svelte:window onresize={() => ([width, height] = [innerWidth, innerHeight])} />

<main class={["game", { wide: room.length > 6, long: room.length > 8 }]}>
  <div class="game-headline"><Headline {room} /></div>
  <div class="game-clock"><Countdown {room} /></div>
  {#if room.info.clue}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long clue scrolls) -->
    <p class="game-clue" tabindex="0"><strong>{t("Clue:")}</strong> {room.info.clue}</p>
  {/if}
  <div class="game-board"><Board {room} entry={room.info.chatOnly ? undefined : entry} /></div>
  <section class="game-leaders">
    {const { votes, isFinal } = $derived(shownCount(room))}
    {#if earned && parts && !roomy}
      <h3>{t("Your points")} <span>+{earned.points}</span></h3>
      <parts.Earnings points={earned} isBrief />
    {:else if room.isSecret && !room.ending}
      {#if parts}<parts.Turnout {room} />{/if}
    {:else if votes || !room.ending}
      <h3>{isFinal ? t("Final vote") : t("Top words")} <span>{inVotes(votes)}</span></h3>
      <Leaders {room} {mine} {onback} keyed />
    {/if}
  </section>
  <section class="game-stream">
    {#if hasTeams && parts}<parts.Rivals {room} />{/if}
    {#if hasTeams && !roomy}
      <!-- On a phone, the teams take the whole strip. -->
    {:else if earned && parts && roomy}
      <h3>{t("Your points")} <span>+{earned.points}</span></h3>
      <parts.Earnings points={earned} />
    {:else if room.ending}
      {#if parts && room.ending.record.games}<parts.RoomRecord
          record={room.ending.record}
          {roomy}
        />{/if}
    {:else if alone}
      <Alone solo={room.info.instant} />
    {:else if !room.isSecret}
      {#if room.stream.length}<h3>{t("Just in")}</h3>{/if}
      <Stream {room} size={bubbles} {mine} {onback} />
    {/if}
  </section>
  <div class="game-receipt"><VoteStatus {player} {room} /></div>
  <Typing onpress={player.press} />
  <div class="game-keys">
    {#if room.ending && parts}
      <parts.Result {player} {room} />
    {:else if room.info.chatOnly && parts}
      <parts.ChatOnly info={room.info} />
    {:else}
      {const ready = $derived(player.ballot.draft.length === room.length)}
      <Keyboard rows={room.rows} {ready} onpress={player.press} />
    {/if}
  </div>
  {#if roomy}<div class="game-story"><SidePanel {room} /></div>{/if}
</main>
