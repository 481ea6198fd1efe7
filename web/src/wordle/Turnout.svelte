<!-- @component How many have voted in a secret ballot, sized by the text around it. -->
<script lang="ts">
  import { percent } from "../ui/format";
  import { t } from "../ui/text";
  import { teamBoards, type Room } from "./room";

  const { room }: { room: Room } = $props();

  /** The players that are counted are those of every team. */
  const votes = $derived(
    Math.max(
      room.votes,
      teamBoards(room).reduce((sum, board) => sum + board.votes, 0),
    ),
  );
  const players = $derived(room.players);
</script>

<div class="turnout" role="group" aria-label={t("Secret ballot")}>
  <b>{t("Secret ballot")}</b>
  <p>
    {room.info.channel || votes > players
      ? t("{count, plural, one {# vote} other {# votes}}", { count: votes })
      : t("{votes, number} of {players, number} voted", { votes, players })}
  </p>
  <span class="bar" style:--share="{percent(votes, Math.max(votes, players))}%"></span>
  <small>{t("The votes are shown when the word is over.")}</small>
</div>

<style>
  .turnout {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: baseline;
    grid-row: 1 / -1;
    align-self: center;
    gap: 0.35em 0.7em;
    max-height: 100%;
    padding: 0.5em;
    overflow: hidden;
    border: 2px dashed var(--edge);
    border-radius: 0.8em;
    background: var(--card);
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p {
    font-size: min(1.4em, 15cqi);
    font-weight: 800;
  }
  .bar {
    width: 100%;
    height: 0.6em;
    border-radius: 1em;
    background: linear-gradient(var(--link) 0 0) 0 / var(--share) no-repeat var(--line);
    transition: background-size 0.5s;
  }
  small {
    display: var(--turnout-note, block);
    color: var(--muted);
  }
</style>
