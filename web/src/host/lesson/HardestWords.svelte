<!-- @component A lesson's words, hardest first. Each opens to name those who missed it. -->
<script lang="ts">
  import { list, percent } from "../../ui/format";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { isCounted, shareOf, type Pupil, type Report, type WordResult } from "./report";

  const PAGE = 50;

  const { report, pupils }: { report: Report; pupils: Map<number, Pupil> } = $props();

  const played = $derived(report.words.filter((word) => word.played));
  let shown = $state(PAGE);
  let opened = $state<Record<string, boolean>>({});

  function missersOf({ solved_by, away }: WordResult): string[] {
    const others = new Set([...solved_by, ...away]);
    return report.players
      .filter((pupil) => isCounted(pupil) && !others.has(pupil.id))
      .map(({ name }) => name);
  }
</script>

<h2>{t("Hardest words first")}</h2>
<ol class="plain-list" aria-label={t("Hardest words first")}>
  {#each played.slice(0, shown) as result (result.word)}
    {const { had, asked } = $derived(shareOf(result, pupils))}
    <li>
      <details bind:open={opened[result.word]}>
        <summary>
          <b translate="no" lang={spoken.lang}>{result.spelling}</b>
          <small>{t("{had, number} of {asked, number} had it", { had, asked })}</small>
          <span class="bar" style:--share="{percent(had, asked)}%"></span>
        </summary>
        {#if opened[result.word]}
          {#if result.clue}<p class="hint">{result.clue}</p>{/if}
          <p>
            {result.missed
              ? t("Missed by {names}.", { names: list(missersOf(result)) })
              : t("Nobody missed it.")}
          </p>
        {/if}
      </details>
    </li>
  {/each}
</ol>
{#if shown < played.length}
  <button class="button small" onclick={() => (shown += PAGE)}>{t("Show more")}</button>
{/if}
{#if played.length < report.words.length}
  <p class="hint">
    {t("{count, plural, one {# word has} other {# words have}} not been played.", {
      count: report.words.length - played.length,
    })}
  </p>
{/if}

<style>
  ol {
    margin-top: -0.6em;
  }
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.15em 0.5em;
    width: auto;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  small {
    font-weight: 500;
  }
  .bar {
    grid-column: span 2;
    height: 0.5em;
    border-radius: 1em;
    background: linear-gradient(var(--good) 0 0) 0 / var(--share) no-repeat var(--line);
  }
  details p {
    margin-bottom: 0.3em;
    font-size: 0.9em;
  }
</style>
