<!-- @component For a shared device: starts again as a new player, after asking. -->
<script lang="ts">
  import { becomePlayer, type Identity } from "../net/identity";
  import { api, type ApiError } from "../net/api";
  import { toast } from "./notices.svelte";
  import Sheet from "./Sheet.svelte";

  /** The name of the player who is to be left. */
  const { name }: { name: string } = $props();

  let isAsking = $state(false);

  // The new player is fetched first, so that a failure loses nothing.
  async function startAgain() {
    try {
      becomePlayer(await api<Identity>("/api/auth", { method: "POST" }), "");
      location.reload();
    } catch (error) {
      toast((error as ApiError).message, "bad");
    }
  }
</script>

<button type="button" class="button small" onclick={() => (isAsking = true)}>Not me</button>

{#if isAsking}
  <Sheet title="Play as someone new?" onclose={() => (isAsking = false)}>
    <p>
      This device will forget <b translate="no">{name}</b>, who keeps that name and those points.
      You start with none, under a name of your own.
    </p>
    <button type="button" class="button primary" onclick={startAgain}>I’m someone new</button>
  </Sheet>
{/if}
