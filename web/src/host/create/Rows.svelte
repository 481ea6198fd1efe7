<!--
  @component A list's rows, each of which can be edited or removed, a page at a time. Only one row
  is in the tab order, and the up and down arrows move between rows.
-->
<script lang="ts">
  import { tick } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { close, plus } from "../../ui/icons";
  import { t } from "../../ui/text";
  import type { DraftList } from "./list.svelte";

  const PAGE_ROWS = 50;
  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

  const { list }: { list: DraftList } = $props();
  const id = $props.id();

  let box: HTMLElement;
  let search = $state("");
  let wantedPage = $state(0);
  let focused = $state<number>();
  /** The row that is being edited stays, even when it no longer matches the search. */
  const found = $derived.by(() => {
    const sought = search.trim().toLowerCase();
    if (!sought) return list.rows;
    return list.rows.filter(
      (row) => row.id === focused || `${row.text} ${row.clue}`.toLowerCase().includes(sought),
    );
  });
  const pages = $derived(Math.max(1, Math.ceil(found.length / PAGE_ROWS)));
  const page = $derived(Math.min(wantedPage, pages - 1));
  const shown = $derived(found.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS));
  const tabbable = $derived((shown.find((row) => row.id === focused) ?? shown[0])?.id);
  const lang = $derived(list.language === "other" ? undefined : list.language);

  /** `at` counts through all pages, and `part` through a row's word, clue and button. */
  async function focus(at: number, part: number) {
    const row = found[Math.max(0, Math.min(at, found.length - 1))];
    if (!row) return;
    wantedPage = Math.floor(found.indexOf(row) / PAGE_ROWS);
    await tick();
    box.querySelectorAll<HTMLElement>(`[data-row="${row.id}"] [tabindex]`)[part]?.focus();
  }

  const stepFrom = (at: number, part: number) => (event: KeyboardEvent) => {
    const step = part === 2 && event.key === "Enter" ? 0 : STEPS[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    void focus(page * PAGE_ROWS + at + step, part);
  };

  function remove(at: number, event: MouseEvent) {
    list.remove(shown[at]!.id);
    if (!event.detail) void focus(page * PAGE_ROWS + at, 2);
  }

  function add() {
    search = "";
    list.add();
    void focus(Infinity, 0);
  }

  function turn(step: number) {
    wantedPage = (page + step + pages) % pages;
    box.scrollTop = 0;
  }
</script>

{#if list.rows.length > PAGE_ROWS || search}
  <input
    class="field"
    type="search"
    aria-label={t("Find a word")}
    placeholder={t("Find a word")}
    bind:value={search}
    onfocus={() => (focused = undefined)}
    onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
  />
{/if}
<p class="hint" id="{id}-keys">
  {t("Tap a word or a clue to change it.")}
  <span class="sr-only">{t("The up and down arrows move between rows.")}</span>
</p>
<ul
  class="plain-list"
  aria-label={t("Words")}
  aria-describedby="{id}-keys"
  inert={!list.isEditable}
  bind:this={box}
>
  {#each shown as row, at (row.id)}
    {const verdict = $derived(list.verdicts.get(row.id))}
    {const remark = $derived(
      verdict?.fault || (verdict?.unknown && t("not in the dictionary, but it plays")),
    )}
    {const tabindex = $derived(row.id === tabbable ? 0 : -1)}
    <li data-row={row.id} class={{ faulty: verdict?.fault }} onfocusin={() => (focused = row.id)}>
      <input
        aria-label={t("Word {number}", { number: page * PAGE_ROWS + at + 1 })}
        aria-invalid={Boolean(verdict?.fault)}
        aria-describedby={remark ? `${id}-${row.id}` : undefined}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        {lang}
        {tabindex}
        value={row.text}
        oninput={(event) => list.edit(row.id, "text", event.currentTarget.value)}
        onkeydown={stepFrom(at, 0)}
      />
      <textarea
        rows="1"
        aria-label={t("Clue for {word}", { word: row.text })}
        placeholder={row.id === tabbable ? t("Clue") : ""}
        {tabindex}
        value={row.clue}
        oninput={(event) => list.edit(row.id, "clue", event.currentTarget.value)}
        onkeydown={stepFrom(at, 1)}></textarea>
      <button
        class="icon-button"
        type="button"
        aria-label={t("Remove {word}", { word: row.text })}
        {tabindex}
        onclick={(event) => remove(at, event)}
        onkeydown={stepFrom(at, 2)}
      >
        <Icon path={close} />
      </button>
      {#if remark}<small id="{id}-{row.id}">{remark}</small>{/if}
    </li>
  {/each}
</ul>
<div class="cluster">
  <button class="button small" type="button" disabled={!list.isEditable} onclick={add}>
    <Icon path={plus} />
    {t("Add a word")}
  </button>
  {#if pages > 1}
    <div class="cluster pages">
      <span class="hint" role="status">
        {t("Page {page} of {pages}", { page: page + 1, pages })}
      </span>
      <button
        class="button small"
        type="button"
        aria-label={t("Previous page")}
        onclick={() => turn(-1)}
      >
        ‹
      </button>
      <button
        class="button small"
        type="button"
        aria-label={t("Next page")}
        onclick={() => turn(1)}
      >
        ›
      </button>
    </div>
  {/if}
</div>

<style>
  ul {
    max-height: min(22em, 55vh);
    container-type: inline-size;
    margin-inline: -0.5em;
    overflow-y: auto;
    border-block: 1px solid var(--line);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li input,
  textarea {
    padding: 0.55em 0.5em;
    border: 0;
    border-radius: 0.4em;
    background: none;
    outline-offset: -3px;
  }
  li input {
    width: max(7.5em, 38cqw);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  /* A long word takes room from its own clue. */
  @supports (field-sizing: content) {
    li input {
      field-sizing: content;
      width: auto;
      min-width: max(7.5em, 38cqw);
      max-width: 62cqw;
    }
  }
  textarea {
    field-sizing: content;
    width: 100%;
    resize: none;
  }
  li button {
    color: var(--muted);
    outline-offset: -3px;
  }
  small {
    grid-column: 1 / -1;
    margin-top: -0.4em;
    padding: 0 0.6em 0.4em;
    color: var(--muted);
  }
  /* In a narrow list, a clue has a line of its own. */
  @container (max-width: 19em) {
    li input {
      grid-column: 1 / 3;
      width: 100%;
      max-width: none;
    }
    li textarea {
      grid-area: 2 / 1 / auto / -1;
      padding-top: 0;
    }
  }
  .faulty :is(input, small) {
    color: var(--danger);
  }
  .pages {
    flex-wrap: nowrap;
    margin-left: auto;
  }
  .pages button {
    min-width: 2.75em;
  }
</style>
