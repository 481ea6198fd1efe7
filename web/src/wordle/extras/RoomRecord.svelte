<!-- @component Shows the room's record between games: in full if there is space, and otherwise in one line. -->
<script lang="ts">
  import { percentage } from "../../ui/format";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import type { RoomRecord } from "../messages";
  import { extras } from "../play/extras.svelte";
  import Record from "../Record.svelte";

  const { record, roomy }: { record: RoomRecord; roomy: boolean } = $props();
</script>

{#if roomy}
  <h3>{t("This room")}</h3>
  <div><Record {record} extra={[t("Largest crowd"), record.largest_crowd]} /></div>
{:else}
  <button onclick={() => extras.open("records")}>
    <Rich
      text={rich("This room: <b>{share} won</b> of {games, plural, one {# game} other {# games}}", {
        share: percentage(record.wins, record.games),
        games: record.games,
      })}
    />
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
