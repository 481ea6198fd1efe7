<!-- @component Where a list is pasted, dropped, uploaded or picked, with its table underneath. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../ui/text";
  import { upload } from "../icons";
  import type { DraftList } from "./list.svelte";
  import ListPicker from "./ListPicker.svelte";
  import ListTable from "./ListTable.svelte";

  interface Props {
    list: DraftList;
    /** It names the list's file, and its copy in this browser. */
    title: string;
    isOptional?: boolean;
    /** Hears the title of a list that was picked. */
    onpick?: (title: string) => void;
  }

  const { list, title, isOptional, onpick }: Props = $props();
  const id = $props.id();

  let chooser: HTMLInputElement;
  const hasTable = $derived(list.rows.length > 0 || list.read !== undefined);

  async function open(file?: File) {
    if (file) await list.upload(file);
    // Clearing the input lets the same file be chosen again after it has been corrected.
    chooser.value = "";
  }

  /** A file that missed the box would otherwise be opened by the browser, in place of the form. */
  function takeFiles(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={takeFiles} ondrop={takeFiles} />

<div class="stack" style:--gap="0.5em">
  <label for={id}>
    <b>{t("Your own words")}</b>
    {#if isOptional}<span class="hint">{t("optional")}</span>{/if}
  </label>
  <textarea
    {id}
    class="field"
    rows="3"
    spellcheck="false"
    autocapitalize="off"
    aria-describedby="{id}-hint"
    placeholder={hasTable
      ? t("Paste another list here to replace the one below.")
      : t("Paste a list, or drop a file. For example, magma: molten rock")}
    bind:value={list.typed}></textarea>
  <div class="cluster">
    <button class="button small" type="button" onclick={() => chooser.click()}>
      <Icon path={upload} />
      {t("Upload a file")}
    </button>
    <input type="file" hidden bind:this={chooser} onchange={() => open(chooser.files?.[0])} />
    <ListPicker {list} {onpick} />
  </div>
  <p class="hint" id="{id}-hint">
    {t("Words have 3 to 12 letters. Definitions or translations become clues.")}
  </p>
  {#if list.problem}<p class="problem" role="alert">{list.problem}</p>{/if}
  {#if list.fileProblem}
    <button class="button small" type="button" onclick={() => (list.fileProblem = undefined)}>
      {t("Go on without that file")}
    </button>
  {/if}
  {#if hasTable}
    <ListTable {list} {title} />
  {:else if list.canUndo && list.isEmpty}
    <button class="button small" type="button" onclick={() => list.undo()}>{t("Undo")}</button>
  {/if}
</div>

<style>
  textarea {
    resize: vertical;
  }
</style>
