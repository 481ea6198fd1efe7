<!-- @component A list as the server read it, with the means to correct it and to keep it. -->
<script lang="ts">
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import Columns from "./Columns.svelte";
  import type { DraftList } from "./list.svelte";
  import { downloadList } from "./list-text";
  import Rows from "./Rows.svelte";
  import { savedLists } from "./saved.svelte";

  const MOST_SKIPPED = 100;

  const { list, title }: { list: DraftList; title: string } = $props();

  const { read } = $derived(list);
  const count = $derived(read?.words.length ?? 0);
  const clues = $derived(Object.keys(read?.clues ?? {}).length);
  const skipped = $derived(read?.skipped ?? []);
  const question = $derived(read?.question);
  const isKept = $derived.by(() => {
    const text = list.isReady && list.text;
    return savedLists.all.some((each) => each.text === text);
  });
  /** The columns stay in view once they have been asked about, until the host agrees to them. */
  let showsColumns = $state(false);
  $effect(() => {
    if (question) showsColumns = true;
  });

  function accept() {
    list.acceptColumns();
    showsColumns = false;
  }

  const borrow = () => list.borrowClues().catch((error) => toast(error.message, "bad"));
</script>

{#snippet action(label: string, onclick: () => unknown, isEnabled = list.isEditable)}
  <button class="button small" type="button" disabled={!isEnabled} {onclick}>{label}</button>
{/snippet}

<section class="card panel stack" aria-label={t("Your list, as read")}>
  <p role="status">
    <b class={{ problem: !count }}>
      {count
        ? t("{count, plural, one {# word ready} other {# words ready}}", { count })
        : t("No usable word yet")}
    </b>
    {#if clues}· {t("{clues, plural, one {# clue} other {# clues}}", { clues })}{/if}
    {#if skipped.length}
      · <span class="problem">{t("{count, number} skipped", { count: skipped.length })}</span>
    {/if}
  </p>
  {#each list.notes as note (note)}<p class="notice" role="status">{note}</p>{/each}
  <div class="cluster">
    {#if question}{@render action(t("Yes, that’s right"), accept)}{/if}
    {#if clues}{@render action(t("Swap words and clues"), () => list.swap())}{/if}
    {#if list.canBorrowClues}{@render action(t("Borrow definitions as clues"), borrow)}{/if}
    {@render action(t("Undo"), () => list.undo(), list.canUndo)}
  </div>
  {#if list.columns.length > 1}
    <details bind:open={showsColumns}>
      <summary>{t("Choose the columns")}</summary>
      <Columns {list} />
    </details>
  {/if}
  <Rows {list} />
  {#if skipped.length}
    <details open={skipped.length < 6}>
      <summary>{t("What was skipped, and why")}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <ul class="plain-list" aria-label={t("Skipped")} tabindex="0">
        {#each skipped.slice(0, MOST_SKIPPED) as { text, reason }, at (at)}
          <li><s class="problem" translate="no">{text}</s> <span class="muted">{reason}</span></li>
        {/each}
        {#if skipped.length > MOST_SKIPPED}
          <li>{t("And {count, number} more.", { count: skipped.length - MOST_SKIPPED })}</li>
        {/if}
      </ul>
    </details>
  {/if}
  <div class="cluster">
    {@render action(t("Save as a file"), () => downloadList(list.text, title || t("Words")))}
    {#if isKept}
      {@render action(t("Forget this list"), () => savedLists.forget(list.text))}
    {:else}
      {@render action(t("Keep in this browser"), () => list.keep(title), list.isReady)}
    {/if}
  </div>
</section>

<style>
  section {
    --gap: 0.6em;
    border-color: var(--line);
    box-shadow: none;
  }
  details {
    font-size: 0.9em;
  }
  ul {
    max-height: 12em;
    overflow-y: auto;
  }
  s {
    margin-right: 0.3em;
    text-decoration-thickness: 1px;
  }
</style>
