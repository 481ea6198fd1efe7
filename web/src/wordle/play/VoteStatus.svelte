<!-- @component One line that says where this player's vote stands. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import { takesVotes, type Room } from "../room";
  import { unanswered } from "./ballot";
  import type { Player } from "./player.svelte";
  import { explain } from "./refusals";

  const { player, room }: { player: Player; room: Room } = $props();

  const { refusal, counted } = $derived(player.ballot);
  const waiting = $derived(unanswered(player.ballot)?.word.toUpperCase());
  const hint = $derived.by(() => {
    if (player.ballot.draft.length === room.length) return "Now press Vote";
    return room.top.length ? "Tap a word, or type your own" : "Type a word to vote";
  });
</script>

<div class="receipt">
  <p role="status" aria-label="Your vote" class={{ refusal }}>
    {#if refusal}
      {explain(refusal, room)}
    {:else if waiting}
      {player.live.status === "online"
        ? `Sending ${waiting}…`
        : `${waiting} will be sent once you’re back`}
    {:else if counted}
      <b><Icon path={check} /> {counted.word.toUpperCase()} counted.</b>
      {takesVotes(room) ? "You can change it." : ""}
    {/if}
  </p>
  {#if !refusal && !waiting && !counted && !room.ending && !room.info.chatOnly}
    <p class="hint">
      {takesVotes(room) ? `${hint},` : "You’re in as"} <strong>{player.name}</strong>
    </p>
  {/if}
</div>

<style>
  .receipt {
    display: grid;
    place-content: center;
    min-height: 1.9em;
    color: var(--muted);
    font-size: min(0.95em, 3.9vw);
    line-height: 1.1;
    text-align: center;
  }
  .refusal {
    color: var(--danger);
    font-weight: 700;
  }
  b {
    color: var(--good);
  }
  strong {
    color: var(--ink);
  }
</style>
