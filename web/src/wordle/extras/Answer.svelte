<!-- @component A finished game's answer, and who thought of it first. -->
<script lang="ts">
  import Definition from "../../ui/Definition.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { spoken } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import { answerSpelling, teamBoards, wasSkipped, type Room } from "../room";

  const { room, me }: { room: Room; me?: number } = $props();

  const wasPlayed = $derived(room.state === "won" || teamBoards(room).some(({ won }) => won));
  const { answer, proposer, proposerId } = $derived(room.ending!);
  const spelling = $derived(answerSpelling(room));
</script>

<div>
  <p
    class={["answer", { capitals: !spelling && spoken.lang === "en" }]}
    style:--length={(spelling ?? answer).length}
  >
    <span class="sr-only">{t("The answer:")}</span>
    <span translate="no" lang={spoken.lang}>{spelling ?? answer}</span>
  </p>
  <!-- A host's clue is already above the board. -->
  {#if !room.info.clue && spoken.lang === "en"}<Definition
      word={answer}
      crowd={me ? room.players : 0}
    />{/if}
  <p>
    {#if wasSkipped(room)}
      {t("Stopped by the host: no points")}
    {:else if proposerId === me}
      <Rich text={rich("<b>You</b> proposed it first!")} />
    {:else if proposer && !wasPlayed}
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
    font-size: min(2em, 24em / var(--length));
    font-weight: 800;
    line-height: 1.05;
  }
  .capitals {
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
