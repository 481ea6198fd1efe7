<!-- @component A finished game's answer, and who thought of it first. -->
<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import { teamBoards, wasSkipped, type Room } from "../room";

  const { room, me }: { room: Room; me?: number } = $props();

  const wasPlayed = $derived(room.state === "won" || teamBoards(room).some(({ won }) => won));
  const { answer, proposer, proposerId } = $derived(room.ending!);
</script>

<div>
  <p class="answer">
    <span class="sr-only">The answer:</span> <span translate="no">{answer}</span>
  </p>
  <!-- A host's clue is already above the board. -->
  {#if !room.info.clue}<Definition word={answer} crowd={me ? room.players : 0} />{/if}
  <p>
    {#if proposerId === me}
      <b>You</b> proposed it first!
    {:else if proposer}
      First proposed by <b translate="no">{proposer}</b>{!wasPlayed && !wasSkipped(room)
        ? ", but outvoted"
        : ""}
    {:else}
      <!-- Someone may have voted for it, and been removed since. -->
      {wasPlayed ? "Found by the crowd" : "It never reached the board"}
    {/if}
  </p>
</div>

<style>
  div {
    line-height: 1.2;
    text-align: center;
  }
  .answer {
    font-size: 2em;
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
