<script lang="ts">
  import { untrack } from "svelte";
  import { Fetched } from "../../net/fetched.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { share } from "../../ui/icons";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import { fetchHistory } from "../history";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import Recap from "../Recap.svelte";
  import Reveal from "../Reveal.svelte";
  import Answer from "./Answer.svelte";
  import { shareGrid } from "./grid";

  const { player }: { player: Player } = $props();

  // The sheet keeps showing the same game, even if others end while it is being read.
  const ended = untrack(() => player.finished!);
  const movedOn = $derived(player.live.room?.game !== ended.game);
  // The history names nobody who has been removed since.
  const past = new Fetched(() => fetchHistory(player.roomId, 1, ended.game + 1), {
    after: () => player.live.room?.revision,
  });
  const room = $derived.by(() => {
    if (!movedOn) return player.live.room!;
    const ending = ended.ending!;
    const proposer = past.value?.games[0]?.proposer ?? "";
    const proposerId = proposer === ending.proposer ? ending.proposerId : 0;
    return { ...ended, ending: { ...ending, proposer, proposerId } };
  });
</script>

<Sheet title={t("Game {number}", { number: room.game })} onclose={extras.close}>
  <Answer {room} me={player.identity?.id} />
  {#if ended.isSecret}
    <Reveal {room} mine={player.points} crowd={room.players} />
  {:else}
    <Recap rows={room.rows} />
  {/if}
  <div>
    <button class={["button", { primary: !movedOn }]} onclick={() => shareGrid(room)}>
      <Icon path={share} />
      {t("Share")}
    </button>
    {#if movedOn}
      <button class="button primary" onclick={extras.close}>{t("Play the new word")}</button>
    {:else}
      <button class="button" onclick={() => extras.open("records")}>{t("Records")}</button>
    {/if}
  </div>
</Sheet>

<style>
  div {
    display: flex;
    gap: 0.75rem;
  }
  button {
    flex: auto;
  }
</style>
