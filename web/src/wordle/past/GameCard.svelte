<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import { count } from "../../ui/format";
  import type { PastGame } from "../history";
  import Recap from "../Recap.svelte";

  const { game }: { game: PastGame } = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const verdict = $derived(
    { won: `Solved in ${game.rows.length}`, lost: "Missed", skipped: "Skipped" }[game.outcome],
  );
</script>

<article class="card">
  <div>
    <h2 translate="no">{game.answer}</h2>
    <b class={game.outcome}>{verdict}</b>
  </div>
  <Definition word={game.answer} />
  <p class="muted">
    Game {game.number} · {count(game.crowd, "player")} ·
    <time datetime={game.ended_at}>{WHEN.format(new Date(game.ended_at))}</time>
    {#if game.proposer}<br />First proposed by <strong translate="no">{game.proposer}</strong>{/if}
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
