<!-- @component The console of a world that plays matches or puzzles. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { GAMES } from "../../net/places";
  import ChatLevel from "../../search/match/ChatLevel.svelte";
  import { followBoards } from "../../search/match/following.svelte";
  import Territory from "../../search/match/Territory.svelte";
  import { t } from "../../ui/text";
  import Console from "../console/Console.svelte";
  import Lock from "../console/Lock.svelte";
  import People from "../console/People.svelte";
  import Rename from "../console/Rename.svelte";
  import Tabs from "../console/Tabs.svelte";
  import HostedList from "../create/HostedList.svelte";
  import Amount from "../fields/Amount.svelte";
  import PuzzleRules from "../fields/PuzzleRules.svelte";
  import TeamCount from "../fields/TeamCount.svelte";
  import Report from "../lesson/Report.svelte";
  import Printing from "../puzzle/Printing.svelte";
  import PuzzleStage from "../puzzle/PuzzleStage.svelte";
  import { ChatNews, isDown, type OverlayNews } from "../overlay/news.svelte";
  import { NO_CHAT } from "../stream/chat";
  import ChatRules from "../stream/ChatRules.svelte";
  import ChatWarning from "../stream/ChatWarning.svelte";
  import Stream from "../stream/Stream.svelte";
  import { StreamerBot } from "../stream/streamerbot.svelte";
  import AgainstChat from "../stream/AgainstChat.svelte";
  import Erasures from "./Erasures.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import MatchChecklist from "./MatchChecklist.svelte";
  import MatchStage from "./MatchStage.svelte";
  import MatchWords from "./MatchWords.svelte";
  import { Moderation } from "./moderation.svelte";
  import WorldSettings from "./WorldSettings.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const moderation = new Moderation(hosted);
  const { host, world } = hosted;
  const isPuzzle = !!world.status?.puzzle;
  const allBoards = isPuzzle ? () => [] : followBoards(world);
  const { status, clock } = $derived(world);

  const news = new ChatNews();
  const bot = new StreamerBot(host, () => !!host.view.value && !!status?.chat?.chat_relay);
  const chat = $derived(status?.chat ?? NO_CHAT);
  const twitch = $derived.by(() => {
    if (!chat.twitch_channel) return "off";
    return !news.twitch || news.twitch === "off" ? "connecting" : news.twitch;
  });
  $effect(() => world.overlayNews.on((heard) => news.hear(heard as OverlayNews)));
</script>

{#snippet players()}
  <Lock {host} locked={status?.locked ?? false} />
  <People {host} bans={moderation.bans} />
{/snippet}

{#snippet words()}
  <HostedList
    {host}
    language={status?.language ?? "en"}
    isLesson={isPuzzle}
    isOver={clock?.phase === "podium"}
  />
  {#if isPuzzle}
    <Printing {hosted} />
  {:else}
    <MatchChecklist {world} boards={allBoards()} most={100} />
    <MatchWords boards={allBoards()} {moderation} />
    <Erasures {hosted} {moderation} />
  {/if}
{/snippet}

{#snippet report()}
  <Report {host} />
{/snippet}

{#snippet stream()}
  <Stream {host} {bot} settings={chat} status={twitch} onchange={hosted.change}>
    {#if status?.chat}
      <AgainstChat teams={status.teams} onchange={(teams) => hosted.change({ teams })} />
      <ChatRules settings={chat} onchange={hosted.change} />
    {/if}
  </Stream>
{/snippet}

{#snippet settings()}
  <Rename {host} untitled={GAMES.search.shortName} />
  <Amount
    label={t("Time on the clock")}
    hint={isPuzzle
      ? t("In seconds, from the next puzzle on. 0 is no clock.")
      : t("In seconds, from the next match on.")}
    value={clock?.seconds ?? 0}
    min={isPuzzle ? 0 : 1}
    max={3600}
    onchange={(seconds) => hosted.change({ seconds })}
  />
  <TeamCount
    hint={isPuzzle ? t("A team’s points are those of its pupils.") : t("Every board mixes them.")}
    value={status?.teams ?? 0}
    onchange={(teams) => hosted.change({ teams })}
  />
  {#if status?.puzzle}
    <PuzzleRules
      difficulty={status.puzzle.difficulty}
      cluesOnly={status.puzzle.clues_only}
      onchange={hosted.change}
    />
    <p class="hint">{t("These apply from each pupil’s next board.")}</p>
  {/if}
  <WorldSettings {hosted} />
{/snippet}

<Console
  {host}
  untitled={GAMES.search.shortName}
  status={world.connection}
  hideCode={hosted.hidesCode}
  chatOnly={!!status?.chat && !status.teams}
>
  {#snippet stage()}
    {#if isPuzzle}<PuzzleStage {hosted} />{:else}
      <MatchStage {hosted}>
        {#snippet notices()}
          <ChatWarning status={twitch} channel={chat.twitch_channel} />
          {#if status?.chat}<div><ChatLevel chat={status.chat} /></div>{/if}
        {/snippet}
        {#snippet boards()}<Territory boards={allBoards()} />{/snippet}
      </MatchStage>{/if}
  {/snippet}
  {#snippet tools()}
    <Tabs
      first={status?.chat ? t("Stream") : undefined}
      tabs={[
        { name: t("Players"), content: players },
        { name: t("Words"), content: words },
        Boolean(status?.checklist) && { name: t("Report"), content: report },
        !isPuzzle && {
          name: t("Stream"),
          content: stream,
          alerts: Number(isDown(twitch) || bot.isDown),
        },
        { name: t("Settings"), content: settings },
      ]}
    />
  {/snippet}
</Console>
