<!-- @component The standings, and what this player earned in their last game. -->
<script lang="ts">
  import Standings from "../../match/Standings.svelte";
  import { placeInPath } from "../../net/places";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import { gain } from "../points";
  import { standingsVersion } from "../room";
  import Earnings from "./Earnings.svelte";

  const { player }: { player: Player } = $props();

  const place = placeInPath();
  const { room } = $derived(player.live);
</script>

{#snippet lastGame()}
  {#if player.points}
    <section aria-label={t("Your last game")}>
      <h3>{t("Your last game")} <span>{gain(player.points.points)}</span></h3>
      <Earnings points={player.points} />
    </section>
  {/if}
{/snippet}

<Sheet title={t("Standings")} onclose={extras.close}>
  {#if extras.sheet === "points"}{@render lastGame()}{/if}
  <!-- Only those who have opened this sheet are fetching, so there is no crowd to wait for. -->
  <Standings {place} version={room && standingsVersion(room)} crowd={0} />
  {#if extras.sheet !== "points"}{@render lastGame()}{/if}
  <button class="button" onclick={() => extras.open("records")}>{t("Records")}</button>
</Sheet>

<style>
  h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.5rem;
  }
</style>
