<!-- @component A game's best three, who take over the board for a moment. -->
<script lang="ts">
  import { number } from "../../ui/format";
  import type { Scorer } from "./news.svelte";

  const { heading, scorers }: { heading: string; scorers: Scorer[] } = $props();

  const rankOf = ({ points }: Scorer) => 1 + scorers.filter((each) => each.points > points).length;
</script>

<section aria-label={heading}>
  <h2>{heading}</h2>
  <ol class="plain-list">
    {#each scorers.slice(0, 3) as scorer, i (i)}
      <li data-rank={rankOf(scorer)} style:--i={i}>
        <b translate="no">{scorer.name}</b>
        <span>{number(scorer.points)}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.4em;
    padding: 0 0.6em;
    border-radius: inherit;
    background: var(--paper);
    font-size: min(6.5cqw, 9.5cqh);
    text-align: center;
  }
  h2 {
    font-size: 1.05em;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.5em;
    padding: 0.3em 0.55em;
    border: 0.08em solid var(--shadow);
    border-radius: 0.7em;
    background: var(--orange);
    box-shadow: 0 0.12em var(--shadow);
    color: var(--on-bright);
    white-space: nowrap;
    animation: land 0.5s calc((2 - var(--i)) * 0.45s) var(--spring) backwards;
  }
  [data-rank="1"] {
    padding-block: 0.55em;
    background: var(--sun);
  }
  [data-rank="2"] {
    background: var(--sky);
  }
  b {
    flex: 1;
    overflow: hidden;
    font-weight: 800;
    text-align: left;
    text-overflow: ellipsis;
  }
  span {
    font-weight: 700;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.4);
    }
  }
</style>
