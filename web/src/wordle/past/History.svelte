<script lang="ts">
  import { Fetched } from "../../net/fetched.svelte";
  import { placeInPath } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import { arrow } from "../../ui/icons";
  import Page from "../../ui/Page.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { fetchLatest } from "../history";
  import Record from "../Record.svelte";
  import { titleOf } from "../wording";
  import GameCard from "./GameCard.svelte";

  const roomId = placeInPath().id;

  const PAGE_SIZE = 20;
  const REFRESH_MS = 30_000;

  let wanted = $state(PAGE_SIZE);
  const fetched = new Fetched(() => fetchLatest(roomId, wanted), {
    after: () => wanted,
    everyMs: REFRESH_MS,
  });
  const history = $derived(fetched.value);

  $effect.pre(() => {
    if (history) spoken.use({ ...history, keyboard: [] });
  });

  $effect(() => {
    if (history) document.title = `${t("Past games")} · ${titleOf(history.title)}`;
  });
</script>

<Page width="56rem">
  <div class="stack">
    <div class="top">
      <div>
        <h1>{t("Past games")}</h1>
        {#if history}<p class="muted">{titleOf(history.title)}</p>{/if}
      </div>
      {#if history}
        <a class="button primary" href="/wordle/{roomId}">{t("Play")} <Icon path={arrow} /></a>
      {/if}
    </div>
    {#if history}
      <section class="card" aria-label={t("This room’s record")}>
        <Record
          record={history.record}
          extra={[t("Largest crowd"), history.record.largest_crowd]}
        />
      </section>
      <div class="games">
        {#each history.games as game (game.number)}
          <GameCard {game} />
        {:else}
          <p class="muted">{t("No game has ended here yet. Yours could be the first.")}</p>
        {/each}
      </div>
    {/if}
    <p role="alert">{fetched.error?.message}</p>
    {#if history?.next}
      <button class="button" onclick={() => (wanted = history.games.length + PAGE_SIZE)}>
        {t("Older games")}
      </button>
    {/if}
  </div>
</Page>

<style>
  .stack,
  .games {
    display: grid;
    gap: 1.25rem;
  }
  .games {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    margin-top: 1rem;
    overflow-wrap: anywhere;
  }
  section {
    padding: 1em;
    font-size: clamp(1rem, 2.5vw, 1.25rem);
  }
  [role="alert"] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
