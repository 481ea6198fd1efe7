<!-- @component Sums up how the players finished a host's list. -->
<script lang="ts">
  import { count, duration } from "../../ui/format";
  import type { Checklist } from "../replies";
  import Ranking from "./Ranking.svelte";

  interface Props {
    summary: NonNullable<Checklist["summary"]>;
    total: number;
    you?: number;
  }

  const { summary, total, you }: Props = $props();
</script>

<div>
  <h3>Every word found!</h3>
  <p>
    {count(summary.finders.length, "player")} found {count(total, "word")} in
    {duration(summary.finished_at - summary.started_at)}.
  </p>
</div>
<Ranking players={summary.finders} {you} />

<style>
  div {
    padding: 1rem;
    border: 2px solid var(--shadow);
    border-radius: var(--radius);
    background: var(--mint);
    color: var(--on-bright);
    text-align: center;
    animation: cheer 0.6s var(--spring);
  }
  h3 {
    margin-bottom: 0.2rem;
    font-size: 1.6rem;
  }
  @keyframes cheer {
    from {
      transform: scale(0.7) rotate(-4deg);
    }
  }
</style>
