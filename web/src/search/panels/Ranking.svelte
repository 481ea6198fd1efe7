<script lang="ts" module>
  export interface RankedPlayer {
    player: number;
    name: string;
    words?: number;
    rank?: number | null;
    score?: number;
  }
</script>

<script lang="ts">
  import Rank from "../../match/Rank.svelte";
  import { number } from "../../ui/format";
  import { t } from "../../ui/text";

  const { players, you }: { players: RankedPlayer[]; you?: number } = $props();
</script>

<ol class="plain-list">
  {#each players as { player, name, words, score, rank }, n (player)}
    <li class={{ you: player === you }}>
      <Rank rank={rank === undefined ? n + 1 : rank} />
      <span class="name">
        <span translate="no">{name}</span>{player === you ? ` ${t("(you)")}` : ""}
      </span>
      {#if words !== undefined}<small class="muted">
          {t("{count, plural, one {# word} other {# words}}", { count: words })}
        </small>{/if}
      {#if score !== undefined}<strong>{number(score)}</strong>{/if}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.4em 0.5em 0.4em 0.4em;
    border-radius: 1.2em;
  }
  .you {
    background: var(--sunk);
  }
  .name {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    min-width: 2.5em;
    text-align: right;
  }
</style>
