<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import Sheet from "../../ui/Sheet.svelte";
  import type { RoomRecord } from "../messages";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import { ownRecord } from "../play/record";
  import Record from "../Record.svelte";

  const { player }: { player: Player } = $props();

  const lastGame = $derived(player.finished?.game);
  let own = $state.raw(ownRecord.get());
  let record = $state.raw<RoomRecord>();
  let problem = $state("");

  $effect(() => {
    if (lastGame) own = ownRecord.get();
    api<Reply<"/api/wordle/{room}">>(`/api/wordle/${player.roomId}`).then(
      (room) => (record = room.record),
      (error: Error) => (problem = error.message),
    );
  });
</script>

<Sheet title="Records" onclose={extras.close}>
  <section aria-label="This room’s record">
    <h3>This room</h3>
    {#if record}
      <Record {record} extra={["Largest crowd", record.largest_crowd]} />
    {:else}
      <p class="muted">{problem || "Loading…"}</p>
    {/if}
  </section>
  <section aria-label="Your record">
    <h3>You <small class="muted">{player.name}, in this browser</small></h3>
    <Record record={own} extra={["Found first", own.proposed]} />
  </section>
  <div>
    {#if lastGame}
      <button class="button" onclick={() => extras.open("recap")}>Last game</button>
    {/if}
    <a class="button" href="/wordle/{player.roomId}/history">All past games</a>
  </div>
</Sheet>

<style>
  h3 {
    margin-bottom: 0.5rem;
  }
  small {
    font-size: 0.7em;
    font-weight: 450;
    letter-spacing: 0;
  }
  div {
    display: flex;
    gap: 0.75rem;
  }
  .button {
    flex: auto;
  }
</style>
