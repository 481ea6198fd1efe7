<!-- @component Shows the room's record between games: in full if there is space, and otherwise in one line. -->
<script lang="ts">
  import { count, percent } from "../../ui/format";
  import type { RoomRecord } from "../messages";
  import { extras } from "../play/extras.svelte";
  import Record from "../Record.svelte";

  const { record, roomy }: { record: RoomRecord; roomy: boolean } = $props();
</script>

{#if roomy}
  <h3>This room</h3>
  <div><Record {record} extra={["Largest crowd", record.largest_crowd]} /></div>
{:else}
  <button onclick={() => extras.open("records")}>
    This room: <b>{percent(record.wins, record.games)}% won</b> of {count(record.games, "game")}
  </button>
{/if}

<style>
  div {
    font-size: 0.9em;
  }
  button {
    margin: auto;
    padding: 0.35em 0.9em;
    border-radius: 1em;
    background: var(--bubble);
  }
</style>
