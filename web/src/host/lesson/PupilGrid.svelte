<!-- @component A lesson as a table, with a row for each pupil and the hardest words on the left. -->
<script lang="ts">
  import { spoken } from "../../ui/spoken.svelte";
  import { language, t } from "../../ui/text";
  import { noteOn, type Report } from "./report";

  /** A page is slow to lay out more than this. The spreadsheet has the rest. */
  const MOST_WORDS = 60;
  const MOST_PUPILS = 120;
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });
  const day = new Intl.DateTimeFormat(language, { month: "short", day: "numeric" });

  const { report }: { report: Report } = $props();

  const played = $derived(report.words.filter((word) => word.played));
  const words = $derived(
    played.slice(0, MOST_WORDS).map(({ word, spelling, solves, away }) => ({
      word,
      spelling,
      solves: new Map(solves.map((solve) => [solve.player, solve])),
      away: new Set(away),
    })),
  );
  const attended = $derived(report.players.filter((pupil) => pupil.attended));
  const pupils = $derived(
    [...attended].sort((a, b) => Number(b.answered) - Number(a.answered)).slice(0, MOST_PUPILS),
  );
  /** Homework can take days, and then the day says more than the time. */
  const when = $derived.by(() => {
    const times = words.flatMap(({ solves }) => [...solves.values()].map(({ at }) => at));
    const days = new Set(times.map((at) => new Date(at * 1000).toDateString()));
    return days.size > 1 ? day : clock;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div role="region" aria-label={t("Pupils by words")} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">{t("Pupil")}</th>
        <th scope="col">{t("Had")}</th>
        {#each words as { word, spelling } (word)}
          <th scope="col" translate="no" lang={spoken.lang}>{spelling}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each pupils as pupil (pupil.id)}
        <tr>
          <th scope="row">
            <span translate="no">{pupil.name}</span>
            {#if pupil.answered}<small>{noteOn(pupil, report)}</small>{/if}
          </th>
          {#if pupil.answered}
            <td><b>{pupil.had}/{pupil.had + pupil.missed}</b></td>
            {#each words as { word, solves, away } (word)}
              {const solve = $derived(solves.get(pupil.id))}
              {#if solve}
                <td class={solve.hinted ? "hinted" : "had"}>
                  {#if solve.round}
                    {t("Round {round}", { round: solve.round })}
                  {:else}
                    {solve.hinted ? t("With a hint") : t("Had it")}
                  {/if}
                  <small>{when.format(solve.at * 1000)}</small>
                </td>
              {:else if away.has(pupil.id)}
                <td class="muted">{t("Away")}</td>
              {:else}
                <td class="missed">{t("Missed")}</td>
              {/if}
            {/each}
          {:else}
            <td class="muted none" colspan={words.length + 1}>{noteOn(pupil, report)}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if played.length > MOST_WORDS || attended.length > MOST_PUPILS}
  <p class="hint">{t("This is only a part of the table. The spreadsheet has all of it.")}</p>
{/if}

<style>
  div {
    max-height: calc(92dvh - 8rem);
    overflow: auto;
  }
  table {
    min-width: 100%;
    border-spacing: 2px;
    font-size: 0.875em;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  th,
  td {
    height: 2.6em;
    padding: 0.1em 0.5em;
  }
  td {
    border-radius: 0.4em;
  }
  th {
    position: sticky;
    background: var(--card);
    box-shadow: 0 0 0 2px var(--card);
  }
  thead th {
    top: 0;
    z-index: 1;
  }
  th:first-child {
    left: 0;
    max-width: 32vw;
    padding-left: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
  thead th:first-child {
    z-index: 2;
  }
  small {
    display: block;
    font-weight: 450;
  }
  .had,
  .hinted {
    background: var(--mint);
    color: var(--on-bright);
  }
  .hinted {
    background: var(--sun);
  }
  .missed {
    background: var(--sunk);
    color: var(--danger);
    font-weight: 700;
  }
  .none {
    text-align: left;
  }
</style>
