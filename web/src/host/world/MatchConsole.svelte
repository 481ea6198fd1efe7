<!-- @component The console of a world that plays matches or puzzles. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Standings from "../../match/Standings.svelte";
  import ChatLevel from "../../search/match/ChatLevel.svelte";
  import Clock from "../../search/match/Clock.svelte";
  import { followBoards, followClock, followScoring } from "../../search/match/following.svelte";
  import Territory from "../../search/match/Territory.svelte";
  import { t } from "../../ui/text";
  import Confirm from "../console/Confirm.svelte";
  import Console from "../console/Console.svelte";
  import Lock from "../console/Lock.svelte";
  import People from "../console/People.svelte";
  import Tabs from "../console/Tabs.svelte";
  import HostedList from "../create/HostedList.svelte";
  import Amount from "../fields/Amount.svelte";
  import TeamCount from "../fields/TeamCount.svelte";
  import Report from "../lesson/Report.svelte";
  import Printing from "../puzzle/Printing.svelte";
  import PuzzleSettings from "../puzzle/PuzzleSettings.svelte";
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
  import MatchWords from "./MatchWords.svelte";
  import { Moderation } from "./moderation.svelte";
  import WorldSettings from "./WorldSettings.svelte";

  const HEADINGS = {
    lobby: t("In the lobby"),
    countdown: t("Starting…"),
    play: t("Playing"),
    podium: t("Match over"),
  };

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const moderation = new Moderation(hosted);
  const { place, host, world } = hosted;
  const isPuzzle = !!world.status?.puzzle;
  const boards = isPuzzle ? () => [] : followBoards(world);
  const secondsLeft = followClock(world);
  const scoring = followScoring(world);
  const { status, clock } = $derived(world);
  const phase = $derived(clock?.phase ?? "lobby");
  const isRacing = $derived(phase === "countdown" || phase === "play");
  /** The number of the match that the host is being asked about ending. */
  let ending = $state<number>();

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
  <HostedList {host} language={status?.language ?? "en"} isLesson={isPuzzle} />
  {#if isPuzzle}
    <Printing {hosted} />
  {:else}
    <MatchChecklist {world} boards={boards()} most={100} />
    <MatchWords boards={boards()} {moderation} />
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
  {#if isPuzzle}<PuzzleSettings {hosted} />{:else}
    <Amount
      label={t("Seconds")}
      hint={t("How long a match lasts. A running clock is not changed.")}
      value={clock?.seconds ?? 0}
      min={1}
      max={3600}
      onchange={(seconds) => hosted.change({ seconds })}
    />{/if}
  <TeamCount
    hint={isPuzzle ? t("A team’s points are those of its pupils.") : t("Every board mixes them.")}
    value={status?.teams ?? 0}
    onchange={(teams) => hosted.change({ teams })}
  />
  <WorldSettings {hosted} />
{/snippet}

<Console
  {host}
  status={world.connection}
  hideCode={hosted.hidesCode}
  chatOnly={!!status?.chat && !status.teams}
>
  {#snippet stage()}
    {#if isPuzzle}<PuzzleStage {hosted} />{:else}
      <section class="card panel stack" aria-label={t("Match")}>
        <div class="cluster">
          <h2>{HEADINGS[phase]}</h2>
          {#if phase === "play"}<div class="clock">
              <Clock seconds={secondsLeft() ?? clock!.seconds} silent />
            </div>{/if}
          <span class="hint grow">
            {status?.chat && !status.players
              ? ""
              : t("{count, plural, one {# player} other {# players}}", {
                  count: status?.players ?? 0,
                })}
          </span>
          {#if isRacing}
            <button class="button danger" onclick={() => (ending = clock!.number)}>
              {t("End now")}
            </button>
          {:else if phase === "lobby"}
            <button class="button primary" onclick={() => hosted.act("start")}>{t("Start")}</button>
          {:else}
            <button class="button primary" onclick={() => hosted.act("rematch")}>
              {t("Rematch")}
            </button>
          {/if}
        </div>
        <ChatWarning status={twitch} channel={chat.twitch_channel} />
        {#if status?.chat}<ChatLevel chat={status.chat} />{/if}
        {#if phase === "play" || phase === "podium"}
          <div class="boards-and-standings">
            <Territory boards={boards()} />
            <Standings {place} version={scoring()} big />
          </div>
        {:else if phase === "lobby"}
          <p class="muted">
            {t("Press Start once everyone is here. Latecomers can still join in.")}
          </p>
        {/if}
      </section>{/if}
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

{#if isRacing && ending === clock?.number}
  <Confirm
    title={t("End this match now?")}
    action={t("End match")}
    onconfirm={() => hosted.act("end")}
    onclose={() => (ending = undefined)}
  >
    {t("The clock stops for everyone, and the points so far decide the podium.")}
  </Confirm>
{/if}

<style>
  h2,
  .clock {
    font-size: 1.3em;
  }
</style>
