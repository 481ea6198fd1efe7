<!-- @component A finished game's answer, and who thought of it first. -->
<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import { teamBoards, wasSkipped, type Room } from "../room";

  const { room, me }: { room: Room; me?: number } = $props();

  const wasPlayed = $derived(room.state === "won" || teamBoards(room).some(({ won }) => won));
  const { answer, proposer, proposerId } = $derived(room.ending!);
</script>

<div>
  <p class="answer">
    <span class="sr-only">{t("The answer:")}</span> <span translate="no">{answer}</span>
  </p>
  <!-- A host's clue is already above the board. -->
  {#if !room.info.clue}<Definition word={answer} crowd={me ? room.players : 0} />{/if}
  <p>
    {#if proposerId === me}
      <Rich text={rich("<b>You</b> proposed it first!")} />
    {:else if proposer && !wasPlayed && !wasSkipped(room)}
      <Rich text={rich("First proposed by <name>{proposer}</name>, but outvoted", { proposer })} />
    {:else if proposer}
      <Rich text={rich("First proposed by <name>{proposer}</name>", { proposer })} />
    {:else}
      <!-- Someone may have voted for it, and been removed since. -->
      {wasPlayed ? t("Found by the crowd") : t("It never reached the board")}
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
