<!-- @component Sums up how the players finished a host's list. Its ranks are those of Leaders. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { duration } from "../../ui/format";
  import { t } from "../../ui/text";
  import type { Checklist, Leaderboard } from "../replies";
  import { followLeaders, MOST_LEADERS } from "../world/leaders";
  import type { World } from "../world/world.svelte";
  import Ranking from "./Ranking.svelte";

  interface Props {
    world: World;
    summary: NonNullable<Checklist["summary"]>;
    total: number;
    you?: number;
    /** Shows the leaders in place of a plain list. */
    ranking?: Snippet<[Leaderboard["leaders"]]>;
  }

  const { world, summary, total, you, ranking }: Props = $props();

  // svelte-ignore state_referenced_locally
  const board = followLeaders(world, MOST_LEADERS);
  const players = $derived(board.value?.leaders ?? []);
</script>

<div>
  <h3>{t("Every word found!")}</h3>
  <p>
    {t(
      "{players, plural, one {# player found} other {# players found}} {words, plural, one {# word} other {# words}} in {time}.",
      {
        players: summary.finders.length,
        words: total,
        time: duration(summary.finished_at - summary.started_at),
      },
    )}
  </p>
</div>
{#if ranking}{@render ranking(players)}{:else}<Ranking {players} {you} />{/if}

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
