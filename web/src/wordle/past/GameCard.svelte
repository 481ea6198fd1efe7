<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import { dateAndTime } from "../../ui/format";
  import Rich from "../../ui/Rich.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import type { PastGame } from "../history";
  import Recap from "../Recap.svelte";

  const { game }: { game: PastGame } = $props();

  const verdict = $derived(
    {
      won: t("Solved in {rows}", { rows: game.rows.length }),
      lost: t("Missed"),
      skipped: t("Skipped"),
    }[game.outcome],
  );
  const isEnglish = $derived(spoken.lang === "en");
</script>

<article class="card">
  <div>
    <h2 translate="no" lang={spoken.lang} class={{ capitals: isEnglish && !game.spelling }}>
      {game.spelling ?? game.answer}
    </h2>
    <b class={game.outcome}>{verdict}</b>
  </div>
  {#if isEnglish}<Definition word={game.answer} />{/if}
  <p class="muted">
    {t("Game {number}", { number: game.number })} · {t(
      "{count, plural, one {# player} other {# players}}",
      { count: game.crowd },
    )} ·
    <time datetime={game.ended_at}>{dateAndTime(new Date(game.ended_at))}</time>
    {#if game.proposer}<br /><Rich
        text={rich("First proposed by <name>{proposer}</name>", { proposer: game.proposer })}
      />{/if}
  </p>
  <Recap rows={game.rows} />
</article>

<style>
  article {
    padding: 1rem;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .capitals {
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  b {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--absent);
    font-size: 0.875rem;
  }
  .won {
    background: var(--mint);
    color: var(--on-bright);
  }
  p {
    margin-block: 0.25rem 0.9rem;
    font-size: 0.85rem;
  }
</style>
