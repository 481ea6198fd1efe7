<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { rememberHosted } from "../../net/hosted";
  import { GAMES, type Game } from "../../net/places";
  import { stored } from "../../net/stored";
  import Icon from "../../ui/Icon.svelte";
  import { arrow } from "../../ui/icons";
  import { leaveAfter } from "../../ui/presses";
  import Amount from "../fields/Amount.svelte";
  import Choices from "../fields/Choices.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import { explain } from "../host.svelte";
  import { hostPath, operatorKey, playPath } from "../keys";
  import Rules from "../room/Rules.svelte";
  import { PRESETS, type Settings } from "../room/settings";
  import StreamRules from "../room/StreamRules.svelte";
  import { ROOM_KINDS, WORLD_KINDS, type RoomKind } from "./kinds";
  import { DraftList } from "./list.svelte";
  import ListField from "./ListField.svelte";
  import TeamCount from "../fields/TeamCount.svelte";

  const CHOICES = {
    wordle: { ...GAMES.wordle, about: "Everyone votes on each guess." },
    search: { ...GAMES.search, about: "Trace the words in a grid of letters." },
  };

  const NO_STREAM = {
    twitch_channel: "",
    chat_only: false,
    chat_command: false,
    stream_delay_seconds: 0,
    hide_code: false,
  };
  const BLANK = {
    game: "wordle" as Game,
    preset: "friends" as keyof typeof ROOM_KINDS,
    worldKind: "friends" as keyof typeof WORLD_KINDS,
    match: { games: 5, seconds: 180, teams: 0 },
    title: "",
    channel: "",
    changes: {} as Partial<Settings>,
    words: "",
    strictWorld: true,
  };

  // Only this tab keeps the draft, since a class's answers must not wait for the computer's next user.
  const draft = stored<Partial<typeof BLANK>>("draft", {}, "sessionStorage");
  const saved = { ...BLANK, ...draft.get() };
  const asked = new URLSearchParams(location.search).get("game");
  // A link's choice of game counts on arrival, and the draft's after a reload.
  const isFresh = !history.state?.hasDraft;
  history.replaceState({ hasDraft: true }, "");

  let game = $state<Game>(
    isFresh && asked ? (asked === "search" ? "search" : "wordle") : saved.game,
  );
  let preset = $state(saved.preset);
  let worldKind = $state(saved.worldKind);
  const match = $state({ ...saved.match });
  let title = $state(saved.title);
  let channel = $state(saved.channel);
  const changes = $state(saved.changes);
  let strictWorld = $state(saved.strictWorld);
  let problem = $state("");
  const list = new DraftList(() => game, saved.words);
  $effect(() =>
    draft.set({
      game,
      preset,
      worldKind,
      match,
      title,
      channel,
      changes,
      strictWorld,
      words: list.text,
    }),
  );

  const kind: RoomKind = $derived(ROOM_KINDS[preset]);
  const isMatch = $derived((game === "wordle" ? preset : worldKind) === "friends");
  /** No word comes twice in a match, so a short list makes a short match. */
  const games = $derived(Math.min(match.games, list.parsed?.words.length || Infinity));
  /** A stream's settings and a match's count only while they are shown. */
  const chosen = $derived({
    ...kind.more,
    ...changes,
    ...(preset === "stream" ? { twitch_channel: channel } : NO_STREAM),
    ...(isMatch && { lobby: true, match_games: games, teams: match.teams }),
  });
  const settings = $derived({ ...PRESETS[kind.preset].settings, ...chosen });
  const world = $derived({
    strict_words: strictWorld,
    nicknames: changes.nicknames ?? isMatch,
    ...(isMatch && { mode: "match", lobby: true, seconds: match.seconds, teams: match.teams }),
  });
  const onchange = (more: Partial<Settings>) => Object.assign(changes, more);

  /** Gives the page to open next. */
  async function create(): Promise<string> {
    const body = {
      title,
      words: list.text.trim() && list.text,
      ...(game === "wordle" ? { preset: kind.preset, ...chosen } : world),
    };
    const place = { game, title };
    const playsToo = isMatch || (game === "wordle" && preset === "solo");
    const made = await api<Reply<`/api/${Game}`, "post">>(`/api/${game}`, {
      body,
      secret: operatorKey.get(),
    });
    draft.set({});
    const hosted = { ...place, id: made.id, key: made.host_key };
    rememberHosted(hosted);
    return playsToo ? playPath(hosted, hosted.key) : hostPath(hosted, "host", hosted.key);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    problem = "";
    leaveAfter(create()).catch((error) => (problem = explain(error)));
  }
</script>

<form class="stack" {onsubmit}>
  <div class="stack">
    <Choices legend="Game" choices={CHOICES} bind:value={game} />
    {#if game === "wordle"}
      <Choices legend="Who is playing?" choices={ROOM_KINDS} bind:value={preset} />
      {#if preset === "stream"}
        <label>
          <b>Twitch channel</b> <span class="hint">optional</span>
          <input
            class="field"
            placeholder="Its name, or a link to it"
            maxlength="300"
            autocapitalize="off"
            spellcheck="false"
            bind:value={channel}
          />
        </label>
        <StreamRules {settings} {onchange} />
      {/if}
    {:else}
      <Choices legend="How will you play?" choices={WORLD_KINDS} bind:value={worldKind} />
    {/if}
    {#if isMatch}
      {#if game === "wordle"}
        <Amount
          label="Words in the match"
          hint={games < match.games
            ? "Your list has no more than this."
            : "Everyone scores on each one."}
          min={1}
          max={50}
          value={games}
          onchange={(games) => (match.games = games)}
        />
      {:else}
        <Amount
          label="Time on the clock"
          hint="In seconds."
          min={1}
          max={3600}
          value={match.seconds}
          onchange={(seconds) => (match.seconds = seconds)}
        />
      {/if}
      <TeamCount
        hint="Players are shared out evenly."
        value={match.teams}
        onchange={(teams) => (match.teams = teams)}
      />
    {/if}
  </div>
  <div class="stack words">
    <label>
      <b>Title</b> <span class="hint">optional</span>
      <input class="field" placeholder={GAMES[game].name} maxlength="80" bind:value={title} />
    </label>
    <ListField {game} {list} />
  </div>
  {#if game === "wordle"}
    <!-- A browser cannot point at a wrong field while it is folded away. -->
    <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
      <summary>More settings</summary>
      <div class="stack">
        {#if !isMatch}<Toggle
            label="Lobby"
            hint="Nobody votes until you press Start."
            on={settings.lobby}
            onchange={(lobby) => onchange({ lobby })}
          />{/if}
        <Rules {settings} {onchange} />
      </div>
    </details>
  {:else}
    <details>
      <summary>More settings</summary>
      <div class="stack">
        <Toggle
          label="Ask for nicknames"
          hint="Players type a name. Rude ones are refused."
          on={world.nicknames}
          onchange={(nicknames) => onchange({ nicknames })}
        />
        <StrictWords on={strictWorld} onchange={(on) => (strictWorld = on)} />
      </div>
    </details>
  {/if}
  <div class={["finish stack", { floating: list.isEmpty }]}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button primary" disabled={!list.isReady}>
      Create the {isMatch ? "match" : GAMES[game].noun}
      <Icon path={arrow} />
    </button>
  </div>
</form>

<style>
  form,
  form > .stack {
    gap: 1rem;
  }
  label input {
    margin-top: 0.3em;
  }
  /* When there is a list, the button stays below the words that the host should check. */
  .floating {
    position: sticky;
    bottom: 0;
  }
  .finish {
    margin-inline: -0.5rem;
    padding: 0.6rem 0.5rem max(0.9rem, env(safe-area-inset-bottom));
    background: var(--paper);
  }
  button {
    font-size: 1.15em;
  }
  :global(html) {
    scroll-padding-bottom: 6rem;
  }
  @media (min-width: 58rem) {
    form {
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
      gap: 0.75rem 2.5rem;
    }
    .words {
      grid-area: 1 / 2 / 4;
    }
    .finish {
      position: sticky;
      bottom: 0;
      grid-area: 3 / 1;
      align-self: start;
    }
  }
</style>
