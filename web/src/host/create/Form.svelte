<script lang="ts">
  import { LANGUAGES } from "../../daily/language.svelte";
  import { GAMES, type Game } from "../../net/places";
  import { stored } from "../../net/stored";
  import Icon from "../../ui/Icon.svelte";
  import { arrow } from "../../ui/icons";
  import { atMost } from "../../ui/length";
  import { leaveAfter } from "../../ui/presses";
  import { language, t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import Choices from "../fields/Choices.svelte";
  import HideCode from "../fields/HideCode.svelte";
  import Nicknames from "../fields/Nicknames.svelte";
  import PuzzleRules, { type Difficulty } from "../fields/PuzzleRules.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import { explain } from "../host.svelte";
  import Rules from "../room/Rules.svelte";
  import { PRESETS, type Settings } from "../room/settings";
  import StreamRules from "../room/StreamRules.svelte";
  import AgainstChat from "../stream/AgainstChat.svelte";
  import { NO_CHAT } from "../stream/chat";
  import ChatRules from "../stream/ChatRules.svelte";
  import { createPlace } from "./creating";
  import { ROOM_KINDS, WORLD_KINDS, type RoomKind } from "./kinds";
  import LanguageField from "./LanguageField.svelte";
  import { DraftList } from "./list.svelte";
  import ListField from "./ListField.svelte";
  import TeamCount from "../fields/TeamCount.svelte";

  const CHOICES = {
    wordle: { ...GAMES.wordle, about: t("Everyone votes on each guess.") },
    search: { ...GAMES.search, about: t("Trace the words in a grid of letters.") },
  };

  /** From this length on, a guess that is a real word is hard to think of. */
  const LONG_WORD = 8;
  const NO_STREAM = { ...NO_CHAT, chat_only: false, hide_code: false };
  const BLANK = {
    game: "wordle" as Game,
    preset: "friends" as keyof typeof ROOM_KINDS,
    worldKind: "friends" as keyof typeof WORLD_KINDS,
    match: { games: 5, seconds: 180, teams: 0 },
    title: "",
    channel: "",
    changes: {} as Partial<Settings>,
    words: "",
    language: undefined as string | undefined,
    puzzle: { difficulty: "straight" as Difficulty, clues_only: false, lobby: true },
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
  let pickedTitle = "";
  const puzzle = $state({ ...saved.puzzle });
  const list = new DraftList(() => game, {
    usualLanguage: LANGUAGES.includes(language) ? language : "en",
  });
  list.begin(saved.words, saved.language);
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
      puzzle,
      ...list.snapshot,
    }),
  );

  const kind: RoomKind = $derived(ROOM_KINDS[preset]);
  const isMatch = $derived((game === "wordle" ? preset : worldKind) === "friends");
  const isPuzzle = $derived(game === "search" && worldKind === "classroom");
  const isStream = $derived((game === "wordle" ? preset : worldKind) === "stream");
  const needsList = $derived(isPuzzle || list.language === "other");
  const hasClues = $derived(Object.keys(list.read?.clues ?? {}).length > 0);
  const hasLongWords = $derived(list.read?.words.some((word) => word.length >= LONG_WORD));
  /** No word comes twice in a match, so a short list makes a short match. */
  const games = $derived(Math.min(match.games, list.read?.words.length || Infinity));
  /** Without a channel, the relay is what makes it chat's game. */
  const stream = $derived({
    twitch_channel: channel,
    chat_relay: !channel.trim(),
    chat_command: !!changes.chat_command,
    stream_delay_seconds: changes.stream_delay_seconds ?? 0,
    hide_code: changes.hide_code ?? true,
  });
  /** A stream's settings and a match's count only while they are shown. */
  const chosen = $derived({
    ...kind.more,
    ...changes,
    ...(preset === "stream" ? stream : NO_STREAM),
    ...(isMatch && { lobby: true, match_games: games, teams: match.teams }),
  });
  const settings = $derived({ ...PRESETS[kind.preset], ...chosen });
  const world = $derived({
    strict_words: strictWorld,
    nicknames: changes.nicknames ?? (isMatch || isPuzzle || isStream),
    ...(isStream && { ...stream, teams: match.teams && 2 }),
    ...(isMatch && { mode: "match", lobby: true, seconds: match.seconds, teams: match.teams }),
    ...(isPuzzle && { mode: "puzzle", ...puzzle, clues_only: puzzle.clues_only && hasClues }),
  });
  const onchange = (more: Partial<Settings>) => Object.assign(changes, more);

  /** Gives the page to open next. */
  async function create(): Promise<string> {
    const body = { title, words: list.text, language: list.language };
    const rules = game === "wordle" ? { preset: kind.preset, ...chosen } : world;
    const playsToo = isMatch || (game === "wordle" && preset === "solo");
    const page = await createPlace(game, { ...body, ...rules }, playsToo);
    list.keep(title);
    draft.set({});
    return page;
  }

  /** A picked list gives the game its title, unless the host has typed one. */
  function onpick(picked: string) {
    if (!title || title === pickedTitle) title = pickedTitle = picked;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    problem = "";
    leaveAfter(create()).catch((error) => (problem = explain(error)));
  }
</script>

<form class="stack" {onsubmit}>
  <div class="stack">
    <Choices legend={t("Game")} choices={CHOICES} bind:value={game} />
    {#if game === "wordle"}
      <Choices legend={t("Who is playing?")} choices={ROOM_KINDS} bind:value={preset} />
    {:else}
      <Choices legend={t("Who is playing?")} choices={WORLD_KINDS} bind:value={worldKind} />
    {/if}
    {#if isPuzzle}
      <PuzzleRules
        difficulty={puzzle.difficulty}
        cluesOnly={puzzle.clues_only}
        onchange={(more) => Object.assign(puzzle, more)}
      />
    {:else if isStream}
      <label>
        <b>{t("Twitch channel")}</b> <span class="hint">{t("optional")}</span>
        <input
          class="field"
          placeholder={t("Its name, or a link to it")}
          maxlength="300"
          autocapitalize="off"
          spellcheck="false"
          bind:value={channel}
        />
      </label>
      <p class="hint">{t("For YouTube or Kick, leave it empty. The next page connects them.")}</p>
      {#if game === "wordle"}
        <StreamRules {settings} {onchange} />
      {:else}
        <AgainstChat teams={match.teams} onchange={(teams) => (match.teams = teams)} />
        <ChatRules settings={stream} {onchange} />
      {/if}
      <HideCode on={stream.hide_code} onchange={(hide_code) => onchange({ hide_code })} />
    {:else if isMatch}
      {#if game === "wordle"}
        <Amount
          label={t("Words in the match")}
          hint={games < match.games
            ? t("Your list has no more than this.")
            : t("Everyone scores on each one.")}
          min={1}
          max={50}
          value={games}
          onchange={(games) => (match.games = games)}
        />
      {:else}
        <Amount
          label={t("Time on the clock")}
          hint={t("In seconds.")}
          min={1}
          max={3600}
          value={match.seconds}
          onchange={(seconds) => (match.seconds = seconds)}
        />
      {/if}
      <TeamCount
        hint={t("Players are shared out evenly.")}
        value={match.teams}
        onchange={(teams) => (match.teams = teams)}
      />
    {/if}
  </div>
  <div class="stack words">
    <label>
      <b>{t("Title")}</b> <span class="hint">{t("optional")}</span>
      <input
        class="field"
        placeholder={GAMES[game].name}
        bind:value={title}
        {@attach atMost(80, title)}
      />
    </label>
    <LanguageField {list} />
    <ListField {list} {title} {onpick} isOptional={!needsList} />
    {#if game === "wordle" && hasLongWords && list.language !== "other"}
      <Toggle
        label={t("Any letters")}
        hint={t("A guess need not be a word, which helps with long ones.")}
        on={settings.any_guess}
        onchange={(any_guess) => onchange({ any_guess })}
      />
    {/if}
  </div>
  <!-- A browser cannot point at a wrong field while it is folded away. -->
  <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
    <summary>{t("More settings")}</summary>
    <div class="stack">
      {#if game === "wordle"}
        {#if !isMatch}
          <Toggle
            label={t("Lobby")}
            hint={t("Nobody votes until you press Start.")}
            on={settings.lobby}
            onchange={(lobby) => onchange({ lobby })}
          />
        {/if}
        <Rules {settings} {onchange} />
      {:else}
        {#if isPuzzle}
          <Toggle
            label={t("Lobby")}
            hint={t("Pupils wait until you press Start. Turn it off for homework.")}
            on={puzzle.lobby}
            onchange={(lobby) => (puzzle.lobby = lobby)}
          />
        {/if}
        <StrictWords on={strictWorld} onchange={(on) => (strictWorld = on)} />
        <Nicknames on={world.nicknames} onchange={(nicknames) => onchange({ nicknames })} />
      {/if}
    </div>
  </details>
  <div class={["finish stack", { floating: list.isEmpty && !needsList }]}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if needsList && list.isEmpty}<p class="hint">{t("Paste or choose a list first.")}</p>{/if}
    <button class="button primary" disabled={!list.isReady || (needsList && list.isEmpty)}>
      {#if isMatch || (isStream && game === "search")}{t("Create the match")}
      {:else if isPuzzle}{t("Create the puzzle")}
      {:else if game === "wordle"}{t("Create the room")}
      {:else}{t("Create the world")}{/if}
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
