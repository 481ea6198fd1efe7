<!-- @component Where a list is pasted, dropped or uploaded, with how it reads underneath. -->
<script lang="ts">
  import type { Game } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { upload } from "../icons";
  import { readListFile, type DraftList } from "./list.svelte";
  import ListPreview from "./ListPreview.svelte";

  const EXAMPLE =
    "Paste a list, or cells from a spreadsheet:\nmagma: molten rock\ncrater: a volcano’s mouth";
  const HINTS: Record<Game, string> = {
    wordle: "They become the answers: 4 to 8 letters each.",
    search: "They are hidden among the letters: 3 to 12 letters each.",
  };

  const { game, list }: { game: Game; list: DraftList } = $props();

  let picker: HTMLInputElement;
  const problem = $derived(list.fileProblem ?? list.problem);

  function type(text: string) {
    [list.text, list.fileProblem] = [text, undefined];
  }

  async function open(file?: File) {
    if (file) await readListFile(file).then(type, (error) => (list.fileProblem = error.message));
    // Clearing the input lets the same file be chosen again after it has been corrected.
    picker.value = "";
  }

  function borrowOrUndo() {
    if (list.hasBorrowedClues) list.undoBorrowing();
    else list.borrowClues().catch((error) => toast(error.message, "bad"));
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  }
</script>

<div class="stack" style:--gap="0.4em">
  <div class="cluster">
    <label class="grow" for="words"><b>Your own words</b> <span class="hint">optional</span></label>
    <button class="button small" type="button" onclick={() => picker.click()}>
      <Icon path={upload} /> Upload a file
    </button>
    <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
  </div>
  <textarea
    id="words"
    class="field"
    rows="4"
    spellcheck="false"
    autocapitalize="off"
    aria-describedby="words-hint"
    placeholder={EXAMPLE}
    bind:value={() => list.text, type}
    ondrop={drop}></textarea>
  <p class="hint" id="words-hint">{HINTS[game]} Definitions become clues.</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if list.fileProblem}
    <button class="button small" type="button" onclick={() => type(list.text)}>
      Go on without that file
    </button>
  {/if}
  {#if list.parsed}<ListPreview parsed={list.parsed} />{/if}
  {#if list.canBorrowClues || list.hasBorrowedClues}
    <button class="button small" type="button" onclick={borrowOrUndo}>
      {list.hasBorrowedClues ? "Remove the borrowed clues" : "Borrow definitions as clues"}
    </button>
  {/if}
</div>

<style>
  textarea {
    resize: vertical;
  }
  @media (min-width: 58rem) {
    textarea {
      height: 10em;
    }
  }
</style>
