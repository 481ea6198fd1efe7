<!-- @component How many are playing a live game, or what the game is if nobody is. -->
<script lang="ts">
  import type { Status } from "../net/socket";
  import Connection from "../ui/Connection.svelte";
  import { t } from "../ui/text";

  const { status, players, pitch }: { status: Status; players?: number; pitch: string } = $props();
</script>

{#if players || (status !== "online" && status !== "connecting")}
  <Connection {status} />
  {#if players}<b>{t("{players, number} playing", { players })}</b>{/if}
{:else}
  {pitch}
{/if}
