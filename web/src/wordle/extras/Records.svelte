<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import Rich from "../../ui/Rich.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { rich, t } from "../../ui/text";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import Record from "../Record.svelte";

  const { player }: { player: Player } = $props();

  const lastGame = $derived(player.finished?.game);
  const room = new Fetched(() => api<Reply<"/api/wordle/{room}">>(`/api/wordle/${player.roomId}`), {
    after: () => lastGame,
  });
  const record = $derived(room.value?.record);
</script>

<Sheet title={t("Records")} onclose={extras.close}>
  <section aria-label={t("This room’s record")}>
    <h3>{t("This room")}</h3>
    {#if record}
      <Record {record} extra={[t("Largest crowd"), record.largest_crowd]} />
    {:else}
      <p class="muted">{room.error?.message ?? t("Loading…")}</p>
    {/if}
  </section>
  <section aria-label={t("Your record")}>
    <h3>
      {t("You")}
      <small class="muted">
        <Rich text={rich("<word>{name}</word>, in this browser", { name: player.name })} />
      </small>
    </h3>
    <Record record={player.record} extra={[t("Found first"), player.record.proposed]} />
  </section>
  <div>
    {#if lastGame}
      <button class="button" onclick={() => extras.open("recap")}>{t("Last game")}</button>
    {/if}
    <a class="button" href="/wordle/{player.roomId}/history">{t("All past games")}</a>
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
