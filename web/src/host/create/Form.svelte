<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { GAMES, pagePath, type Game } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import { arrow } from "../../ui/icons";
  import Choices from "../fields/Choices.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import { explain } from "../host.svelte";
  import { keepKey, operatorKey } from "../keys";
  import Rules from "../room/Rules.svelte";
  import { PRESETS, type Preset, type Settings } from "../room/settings";
  import StreamRules from "../room/StreamRules.svelte";
  import { DraftList } from "./list.svelte";
  import ListField from "./ListField.svelte";

  const CHOICES = {
    wordle: { ...GAMES.wordle, about: "Everyone votes on each guess." },
    search: { ...GAMES.search, about: "Hunt together on one endless grid." },
  };

  const asked = new URLSearchParams(location.search).get("game");
  let game = $state<Game>(asked === "search" ? "search" : "wordle");
  let preset = $state<Preset>("friends");
  let title = $state("");
  let channel = $state("");
  let changes = $state<Partial<Settings>>({});
  let strictWorld = $state(true);
  let busy = $state(false);
  let problem = $state("");
  const list = new DraftList(() => game);

  const chosen = $derived({ ...changes, twitch_channel: preset === "stream" ? channel : "" });
  const settings = $derived({ ...PRESETS[preset].settings, ...chosen });
  const onchange = (more: Partial<Settings>) => Object.assign(changes, more);

  async function create(event: SubmitEvent) {
    event.preventDefault();
    [busy, problem] = [true, ""];
    const body = {
      title,
      words: list.text.trim() && list.text,
      ...(game === "wordle" ? { preset, ...chosen } : { strict_words: strictWorld }),
    };
    try {
      const made = await api<Reply<`/api/${Game}`, "post">>(`/api/${game}`, {
        body,
        secret: operatorKey.get(),
      });
      const place = { game, id: made.id, title, key: made.host_key };
      const hostPath = keepKey(place);
      location.assign(game === "wordle" && preset === "solo" ? pagePath(place) : hostPath);
    } catch (error) {
      [busy, problem] = [false, explain(error)];
    }
  }
</script>

<svelte:window onpageshow={() => (busy = false)} />

<form class="stack" onsubmit={create}>
  <div class="stack">
    <Choices legend="Game" choices={CHOICES} bind:value={game} />
    {#if game === "wordle"}
      <Choices
        legend="Who is playing?"
        choices={PRESETS}
        bind:value={() => preset, (next) => ([preset, changes] = [next, {}])}
      />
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
        <Toggle
          label="Lobby"
          hint="Nobody votes until you press Start."
          on={settings.lobby}
          onchange={(lobby) => onchange({ lobby })}
        />
        <Rules {settings} {onchange} />
      </div>
    </details>
  {:else}
    <details>
      <summary>More settings</summary>
      <StrictWords on={strictWorld} onchange={(on) => (strictWorld = on)} />
    </details>
  {/if}
  <div class={["finish stack", { floating: list.isEmpty }]}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button primary" disabled={busy || !list.isReady}>
      Create the {GAMES[game].noun}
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
