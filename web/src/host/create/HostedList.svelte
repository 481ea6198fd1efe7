<!-- @component On a console: edits or replaces the game's list, and plays it in the other game. -->
<script lang="ts">
  import { toast } from "../../ui/notices.svelte";
  import { leaveAfter } from "../../ui/presses";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import { explain, type Host } from "../host.svelte";
  import { createPlace } from "./creating";
  import { OTHER_GAME } from "./kinds";
  import { DraftList } from "./list.svelte";
  import { exactText } from "./list-text";
  import ListField from "./ListField.svelte";

  interface Listed {
    words: string[];
    clues: Record<string, string>;
    spellings: Record<string, string>;
  }

  interface Props {
    host: Host<{ title: string; words?: string[]; listed_words?: number }>;
    language: string;
    /** Whether the other game should be its Classroom kind, and not a match. */
    isLesson: boolean;
    /** The game is at its podium, and waits for its host. */
    isOver?: boolean;
  }

  const { host, language, isLesson, isOver }: Props = $props();

  const { game } = $derived(host.place);
  const title = $derived(host.view.value?.title ?? "");
  const count = $derived(host.view.value?.listed_words ?? host.view.value?.words?.length ?? 0);
  const list = new DraftList(() => game, { fixedLanguage: () => language });
  let isOpen = $state(false);

  /** It is asked for each time, since a co-host may have changed it. */
  async function currentText(): Promise<string> {
    const listed = await host.ask<Listed>(game === "wordle" ? "/words" : "/host");
    // Maps, since a list may hold a word such as "constructor".
    const clues = new Map(Object.entries(listed.clues));
    const spellings = new Map(Object.entries(listed.spellings));
    const entries = listed.words.map((word) => ({
      text: spellings.get(word) ?? word,
      clue: clues.get(word) ?? "",
    }));
    return entries.length ? exactText(entries, language) : "";
  }

  /** Edits that were left by closing the sheet are still there, until Cancel drops them. */
  async function open() {
    try {
      if (!list.canUndo) list.begin(await currentText());
      isOpen = true;
    } catch (error) {
      toast(explain(error), "bad");
    }
  }

  function close() {
    isOpen = false;
    list.begin("");
  }

  async function save() {
    const done = () =>
      isOver
        ? t("Saved. The list serves when you play again")
        : game === "wordle"
          ? t("Saved. The list serves from the next word")
          : t("Saved. The list serves from the next board");
    if (!(await host.change("/words", { method: "PUT", body: { words: list.text } }, done))) return;
    list.keep(title);
    close();
  }

  async function createOther(): Promise<string> {
    const other = game === "wordle" ? "search" : "wordle";
    const settings = OTHER_GAME[other][isLesson ? "classroom" : "friends"];
    return createPlace(other, { ...settings, title, language, words: await currentText() }, false);
  }
</script>

<h2>{t("Your list")}</h2>
<ExplainedButton
  action={count ? t("Edit the list") : t("Add a list")}
  about={count
    ? t(
        "Shows your {count, plural, one {# word} other {# words}}, so mind the projector. The code and the players stay.",
        { count },
      )
    : t("Play your own words. The code and the players stay.")}
  onclick={open}
/>
{#if count}
  <ExplainedButton
    action={game === "wordle" ? t("Play as a word search") : t("Play as Crowd Wordle")}
    about={t("A new game with this list, and a code of its own.")}
    onclick={() => leaveAfter(createOther()).catch((error) => toast(explain(error), "bad"))}
  />
{/if}

{#if isOpen}
  <Sheet title={t("Your list")} onclose={() => (isOpen = false)}>
    <ListField {list} {title} />
    <div class="cluster">
      <button class="button grow" onclick={close}>{t("Cancel")}</button>
      <button class="button primary grow" disabled={list.isEmpty || !list.isReady} onclick={save}>
        {t("Use this list")}
      </button>
    </div>
  </Sheet>
{/if}

<style>
  div {
    position: sticky;
    bottom: 0;
    margin: -0.5rem -0.25rem -1.25rem;
    padding: 0.5rem 0.25rem 1rem;
    background: var(--card);
  }
</style>
