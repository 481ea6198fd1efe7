<!-- @component A console's report on its lessons: who had each word, and what to do next. -->
<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { dateAndTime, list } from "../../ui/format";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import Confirm from "../console/Confirm.svelte";
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import { exactText } from "../create/list-text";
  import type { Host } from "../host.svelte";
  import HardestWords from "./HardestWords.svelte";
  import PupilGrid from "./PupilGrid.svelte";
  import { noteOn, shareOf, type Report } from "./report";

  const REFRESH_MS = 4000;

  interface Props {
    host: Host;
    /** False where the list cannot be replaced. */
    canReplay?: boolean;
    /** Starts play, once the missed words have become the list. */
    onreplay?: () => unknown;
  }

  const { host, canReplay = true, onreplay }: Props = $props();

  /** Undefined follows the current lesson. */
  let chosen = $state<number>();
  let leastShare = $state(0);
  let showsGrid = $state(false);
  let deleting = $state<number>();

  async function load() {
    const { lessons } = await host.ask<Reply<"/api/{game}/{place}/lessons">>("/lessons");
    const shown = lessons.find(({ lesson }) => lesson === chosen) ?? lessons[0];
    return { lessons, report: shown && (await host.ask<Report>(`/report?lesson=${shown.lesson}`)) };
  }

  const fetched = new Fetched(load, { after: () => chosen, everyMs: REFRESH_MS });
  const { lessons = [], report } = $derived({ ...fetched.value });
  const pupils = $derived(new Map(report?.players.map((pupil) => [pupil.id, pupil])));
  const answered = $derived(report?.players.filter((pupil) => pupil.answered).length);
  const missed = $derived(report?.words.filter((word) => word.missed) ?? []);
  const toReplay = $derived(
    missed.filter((word) => word.missed >= leastShare * shareOf(word, pupils).asked),
  );
  const noted = $derived.by(() => {
    const notes = report?.players.map((pupil) => noteOn(pupil, report)) ?? [];
    return [...new Set(notes)].filter(Boolean).map((note) => ({
      note,
      names: report!.players.filter((_, i) => notes[i] === note).map(({ name }) => name),
    }));
  });

  async function replay() {
    const body = {
      words: exactText(toReplay.map(({ spelling, clue }) => ({ text: spelling, clue }))),
      new_lesson: true,
    };
    const done = () => t("The missed words are now the list. This report is kept.");
    if (!(await host.change("/words", { method: "PUT", body }, done))) return;
    await onreplay?.();
    chosen = undefined;
    await fetched.refresh();
  }

  function download({ lesson }: Report) {
    const offset = -new Date().getTimezoneOffset();
    const name = `report-${host.place.id}-${lesson}.xlsx`;
    return host.download(`/report.xlsx?lesson=${lesson}&utc_offset=${offset}`, name);
  }

  async function remove(lesson: number) {
    const done = () => t("The lesson is deleted");
    const isDeleted = await host.change(`/lessons/${lesson}`, { method: "DELETE" }, done);
    await fetched.refresh();
    return isDeleted;
  }
</script>

{#if !report}
  <p class="muted">
    {fetched.value
      ? t("A report needs a game with your own list of words.")
      : (fetched.error?.message ?? t("Loading…"))}
  </p>
{:else}
  {#if lessons.length > 1}
    <select
      class="field"
      aria-label={t("Lesson")}
      bind:value={
        () => report.lesson,
        (lesson) => (chosen = lesson === lessons[0]!.lesson ? undefined : lesson)
      }
    >
      {#each lessons as { lesson, started_at, ended_at, words, first_word } (lesson)}
        <option value={lesson}>
          {t("{when}: {word}… ({count, plural, one {# word} other {# words}})", {
            when: ended_at ? dateAndTime(new Date(started_at * 1000)) : t("This lesson"),
            word: first_word,
            count: words,
          })}
        </option>
      {/each}
    </select>
  {/if}
  {#if answered}
    <div class="cluster">
      <button class="button small grow" onclick={() => (showsGrid = true)}>
        {t("Pupils by words")}
      </button>
      <button class="button small grow" onclick={() => download(report)}>
        {t("Export for Excel")}
      </button>
    </div>
    {#if canReplay && missed.length}
      <div class="cluster">
        <button class="button small primary grow" disabled={!toReplay.length} onclick={replay}>
          {t("{count, plural, one {Replay # missed word} other {Replay # missed words}}", {
            count: toReplay.length,
          })}
        </button>
        <select class="field grow share" aria-label={t("Words to replay")} bind:value={leastShare}>
          <option value={0}>{t("Missed by anyone")}</option>
          <option value={0.25}>{t("Missed by a quarter")}</option>
          <option value={0.5}>{t("Missed by half")}</option>
        </select>
      </div>
    {/if}
    <HardestWords {report} {pupils} />
  {:else}
    <p class="muted">{t("Nobody has answered in this lesson yet.")}</p>
  {/if}
  {#each answered ? noted : [] as { note, names } (note)}
    <details open={names.length <= 10}>
      <summary>{t("{note}: {count, number}", { note, count: names.length })}</summary>
      <p translate="no">{list(names)}</p>
    </details>
  {/each}
  {#if !report.complete}
    <p class="hint">
      {t("The report has room for only {count, number} pupils.", { count: report.players.length })}
    </p>
  {/if}
  {#if answered || report.ended_at}
    <ExplainedButton
      action={t("Delete lesson")}
      about={t("Only you can see this report. It is kept until you delete it.")}
      danger
      onclick={() => (deleting = report.lesson)}
    />
  {/if}
  {#if showsGrid}
    <Sheet title={t("Pupils by words")} wide onclose={() => (showsGrid = false)}>
      <PupilGrid {report} />
    </Sheet>
  {/if}
{/if}

{#if deleting}
  <Confirm
    title={t("Delete this lesson?")}
    action={t("Delete for good")}
    onconfirm={() => remove(deleting!)}
    onclose={() => (deleting = undefined)}
  >
    {t("The record of who had each word is removed from the server. This cannot be undone.")}
  </Confirm>
{/if}

<style>
  .cluster > * {
    flex: 1 0 auto;
  }
  .share {
    width: auto;
    min-height: 2.25em;
    padding-block: 0;
    font-size: 0.875em;
  }
</style>
