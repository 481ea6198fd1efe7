<!-- @component A room's or a player's record: its figures, and wins by number of guesses. -->
<script lang="ts">
  import { number, percentage } from "../ui/format";
  import { t } from "../ui/text";
  import type { RoomRecord } from "./messages";

  interface Props {
    record: Omit<RoomRecord, "largest_crowd">;
    /** A last figure, and its label. */
    extra: [string, number];
  }

  const { record, extra }: Props = $props();

  const most = $derived(Math.max(1, ...record.distribution));
  const figures = $derived([
    [t("Games"), number(record.games)],
    [t("Won"), percentage(record.wins, record.games)],
    [t("Streak"), number(record.streak)],
    [t("Best streak"), number(record.best_streak)],
    [extra[0], number(extra[1])],
  ]);
</script>

<dl>
  {#each figures as [label, value] (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<ol class="plain-list" aria-label={t("Wins by number of guesses")}>
  {#each record.distribution as wins, i (i)}
    <li>
      <span class="sr-only">
        {t("{wins, plural, one {# win} other {# wins}} on guess {row}", { wins, row: i + 1 })}
      </span>
      <b aria-hidden="true">{number(wins)}</b>
      <i class={{ most: wins === most }} style:--share={wins / most}></i>
      <small aria-hidden="true">{t("in {rows}", { rows: i + 1 })}</small>
    </li>
  {/each}
</ol>

<style>
  dl,
  ol {
    display: flex;
    justify-content: space-between;
    gap: 0.4em;
    text-align: center;
  }
  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dd {
    font-size: 1.5em;
    font-weight: 800;
    line-height: 1.1;
  }
  dt,
  small {
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.2;
  }
  ol {
    margin-top: 0.5em;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    align-content: end;
    gap: 0.1em;
  }
  b {
    font-size: 0.8em;
  }
  i {
    height: calc(3px + var(--share) * 2.5em);
    border-radius: 0.5em 0.5em 0 0;
    forced-color-adjust: none;
    background: var(--sky);
  }
  .most {
    background: var(--pink);
  }
</style>
