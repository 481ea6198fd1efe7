<script lang="ts">
  import { placeInPath } from "../../net/places";
  import { t } from "../../ui/text";
  import { LiveRoom } from "../../wordle/live.svelte";
  import { Bans } from "../console/bans.svelte";
  import Console from "../console/Console.svelte";
  import Lock from "../console/Lock.svelte";
  import Ownership from "../console/Ownership.svelte";
  import Rename from "../console/Rename.svelte";
  import Tabs from "../console/Tabs.svelte";
  import HideCode from "../fields/HideCode.svelte";
  import TeamCount from "../fields/TeamCount.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import Amount from "../fields/Amount.svelte";
  import Report from "../lesson/Report.svelte";
  import { isDown } from "../overlay/news.svelte";
  import { hasChat } from "../stream/chat";
  import Stream from "../stream/Stream.svelte";
  import { StreamerBot } from "../stream/streamerbot.svelte";
  import Game from "./Game.svelte";
  import { act, configure, hostOfRoom } from "./room-host";
  import Roster from "./Roster.svelte";
  import Rules from "./Rules.svelte";
  import StreamRules from "./StreamRules.svelte";
  import Words from "./Words.svelte";

  const place = placeInPath();
  const live = new LiveRoom(place.id, { spectator: true });
  const host = hostOfRoom(place, () => live.room);
  const bans = new Bans(host);
  const bot = new StreamerBot(host, () => !!host.view.value?.settings.chat_relay);
  // Console shows the snippets below only once there is a view.
  const view = $derived(host.view.value!);
  const games = $derived(live.room?.match?.games);
</script>

{#snippet players()}
  <Lock {host} locked={view.locked} />
  <Roster {host} {bans} room={live.room} />
{/snippet}

{#snippet words()}<Words {host} {view} />{/snippet}

{#snippet report()}
  <Report {host} onreplay={() => live.room?.ending && act(host, "next")} />
{/snippet}

{#snippet stream()}
  <Stream
    {host}
    {bot}
    settings={view.settings}
    status={view.chat_status}
    onchange={(changes) => configure(host, changes)}
  >
    <StreamRules settings={view.settings} onchange={(changes) => configure(host, changes)} />
  </Stream>
{/snippet}

{#snippet settings()}
  <Rename {host} />
  <Amount
    label={t("Words in the match")}
    hint={games && games < view.settings.match_games
      ? t("This match has only {games}, since your list is that short.", { games })
      : t("A podium follows the last. 0 plays on with no end.")}
    min={0}
    max={50}
    value={view.settings.match_games}
    onchange={(match_games) => configure(host, { match_games })}
  />
  <TeamCount
    hint={t("Each team votes on its own board.")}
    value={view.settings.teams}
    onchange={(teams) => configure(host, { teams })}
  />
  {#if view.language !== "other"}
    <Toggle
      label={t("Any letters")}
      hint={t("A guess need not be a word, which helps with long ones.")}
      on={view.settings.any_guess}
      onchange={(any_guess) => configure(host, { any_guess })}
    />
  {/if}
  <Rules
    settings={view.settings}
    onchange={(changes) => configure(host, changes, live.room?.state === "voting")}
  />
  <HideCode on={view.settings.hide_code} onchange={(hide_code) => configure(host, { hide_code })} />
  <Ownership {host} csv="/history.csv" />
{/snippet}

<Console
  {host}
  status={live.status}
  hideCode={host.view.value?.settings.hide_code}
  chatOnly={live.room?.info.chatOnly ||
    (!!view && hasChat(view.settings) && view.settings.hide_code)}
>
  {#snippet stage()}
    {#if live.room}<Game
        {host}
        {view}
        room={live.room}
        isRevealing={live.isRevealing}
        showsLastWord={live.showsLastWord}
      />{/if}
  {/snippet}
  {#snippet tools()}
    <Tabs
      first={hasChat(view.settings) ? t("Stream") : undefined}
      tabs={[
        { name: t("Players"), content: players },
        { name: t("Words"), content: words },
        view.listed_words > 0 && { name: t("Report"), content: report },
        {
          name: t("Stream"),
          content: stream,
          alerts: Number(isDown(view.chat_status) || bot.isDown),
        },
        { name: t("Settings"), content: settings },
      ]}
    />
  {/snippet}
</Console>
