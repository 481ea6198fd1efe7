<!-- @component The best words that nobody found. A player can open one to see where it was. -->
<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import Board from "../board/Board.svelte";
  import { cellsOfWord } from "../board/letters";
  import { ribbonColour } from "../render/palette";
  import { spelled } from "../spellings.svelte";
  import Word from "../Word.svelte";
  import type { World } from "../world/world.svelte";

  type Missed = Reply<"/api/search/{world}/missed">;

  const { world, big }: { world: World; big?: boolean } = $props();

  const missed = new Fetched(() => api<Missed>(`${world.base}/missed`), {
    after: () => world.edition,
  });
  let opened = $state.raw<Missed["words"][number]>();
  const boards = new Fetched(
    async () => opened && api<Reply<"/api/search/{world}/boards">>(`${world.base}/boards`),
    { after: () => opened },
  );
  const board = $derived(boards.value?.boards.find(({ number }) => number === opened?.board));
</script>

{#if missed.value?.words.length}
  <section class={{ big }} aria-label={t("Everybody missed")}>
    <h3>
      {t("Everybody missed")}
      {#if !big}<small class="muted">{t("Tap one to see it")}</small>{/if}
    </h3>
    <ul class="plain-list">
      {#each missed.value.words as each (each.word)}
        <li style:background={ribbonColour(each.word.length)}>
          {#snippet label()}<b><Word word={each.word} /></b>
            {each.points}<span class="sr-only">
              &nbsp;{t("{count, plural, one {point} other {points}}", { count: each.points })}
            </span>{/snippet}
          {#if big}<p>{@render label()}</p>
          {:else}<button onclick={() => (opened = each)}>{@render label()}</button>{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if opened}
  <Sheet
    title={t("{word} was here", { word: upper(spelled(opened.word)) })}
    onclose={() => (opened = undefined)}
  >
    <div>
      {#if board}
        {const cells = $derived(cellsOfWord(opened))}
        <Board {board} ribbons={[{ cells, colour: ribbonColour(cells.length) }]} />
        <p class="sr-only">
          {t("It starts in row {row}, column {column}.", {
            row: opened.y - board.y + 1,
            column: opened.x - board.x + 1,
          })}
        </p>
      {:else}
        <p class="muted">{boards.error?.message ?? t("Looking it up…")}</p>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  h3 {
    margin-bottom: 0.4em;
    font-size: 1.05em;
  }
  small {
    font-size: 0.75em;
    font-weight: 450;
    letter-spacing: 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 0.9em;
  }
  .big {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.6em;
    font-size: 0.95em;
  }
  li {
    border-radius: 1.2em;
    color: var(--on-bright);
  }
  li > * {
    padding: 0.2em 0.7em;
  }
  button {
    min-height: 2.4em;
  }
  b {
    text-transform: uppercase;
  }
  div {
    width: min(100%, 54vh);
    margin: auto;
  }
</style>
