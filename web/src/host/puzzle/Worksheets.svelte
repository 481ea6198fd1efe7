<!-- @component Worksheets and their answer keys. On paper they replace the rest of the page. -->
<script lang="ts">
  import type { Reply } from "../../net/api";
  import { boxOfBoard, cellsOfWord, rowsOfCells } from "../../search/board/letters";
  import Letters from "../../search/map/Letters.svelte";
  import { centreLine, centres } from "../../search/map/overlays";
  import { SHAPES } from "../../search/puzzle/wording";
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";

  type Printed = Reply<"/api/search/{world}/worksheet">;

  const LONG_CLUE = 80;

  const { printed, title }: { printed: Printed; title: string } = $props();

  const { versions, difficulty, clues_only } = $derived(printed);
</script>

{#snippet sheet(boards: Printed["versions"][number], version: number, isKey: boolean)}
  <article class={{ key: isKey }}>
    <header>
      <h1>{isKey ? t("Answer key: {title}", { title }) : title}</h1>
      {#if versions.length > 1}<b>{t("Version {version, number}", { version })}</b>{/if}
    </header>
    {#if !isKey}
      <p class="name">{t("Name")}</p>
      <p>
        {clues_only
          ? t("Solve each clue, ring its word, and write it on the line.")
          : t("Find each word, and ring it.")}
        {SHAPES[difficulty]}
      </p>
    {/if}
    {#each boards as { rows, words }, n (n)}
      {const board = $derived({ x: 0, y: 0, rows })}
      {const box = $derived(boxOfBoard(board))}
      <section>
        <svg viewBox="0 0 {box.width * 100} {box.height * 100}" {...{ translate: "no" }}>
          {#each isKey ? words : [] as word (word.word)}
            {const line = $derived(centreLine(cellsOfWord(word), box))}
            <path d={line} stroke="#000" stroke-width="84" />
            <path d={line} stroke="#e4e4e4" stroke-width="76" />
            <circle cx={word.x * 100 + 50} cy={word.y * 100 + 50} r="38" fill="#b4b4b4" />
          {/each}
          <Letters points={centres(rowsOfCells(board).flat(), box)} word={rows.join("")} />
        </svg>
        <ol class={{ long: words.some(({ clue }) => (clue?.length ?? 0) > LONG_CLUE) }}>
          {#each words as { word, spelling, clue, whole_clue } (word)}
            <li>
              {#if isKey || !clues_only}
                <b translate="no" lang={spoken.lang}>{spelling}</b>
                {#if whole_clue}<small>{whole_clue}</small>{/if}
              {:else}
                {clue ?? t("It starts with {letter}.", { letter: upper(word[0]!) })}
                <span class="blank">({word.length})</span>
              {/if}
            </li>
          {/each}
        </ol>
      </section>
    {/each}
  </article>
{/snippet}

<div class="worksheets">
  {#each [false, true] as isKey (isKey)}
    {#each versions as boards, n (n)}{@render sheet(boards, n + 1, isKey)}{/each}
  {/each}
</div>

<style>
  .worksheets {
    display: none;
    color: #000;
    font-size: 12pt;
    line-height: 1.25;
  }
  @media print {
    :global(html:has(.worksheets)) {
      background: none;
      color-scheme: light !important;
    }
    :global(body:has(> .worksheets) > :not(.worksheets)) {
      display: none;
    }
    .worksheets {
      display: block;
    }
  }
  @page {
    margin: 14mm;
  }
  article + article {
    break-before: page;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }
  h1 {
    font-size: 18pt;
  }
  header b {
    flex: none;
  }
  .name {
    width: 60%;
    margin: 6mm 0 3mm;
    border-bottom: 1px solid;
  }
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6mm;
    /* One board fills a page of A4 or Letter, and gives way to long clues. */
    height: 212mm;
    padding-top: 6mm;
    break-inside: avoid;
  }
  svg {
    flex: 0 1 140mm;
    max-width: 100%;
    min-height: 60mm;
    border: 1.5px solid;
    border-radius: 3mm;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  ol {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 2mm 12mm;
    width: 100%;
    padding-left: 1.8em;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 0.75em;
  }
  small {
    font-size: 0.85em;
  }
  .blank {
    display: block;
    padding-top: 0.9em;
    border-bottom: 1px solid #777;
    font-size: 0.8em;
    text-align: right;
  }
</style>
