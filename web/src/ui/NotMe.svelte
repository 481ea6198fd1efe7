<!-- @component For a shared device: starts again as a new player, after asking. -->
<script lang="ts">
  import { becomePlayer, type Identity } from "../net/identity";
  import { api, type ApiError } from "../net/api";
  import { toast } from "./notices.svelte";
  import Rich from "./Rich.svelte";
  import Sheet from "./Sheet.svelte";
  import { rich, t } from "./text";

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

<button type="button" class="button small" onclick={() => (isAsking = true)}>{t("Not me")}</button>

{#if isAsking}
  <Sheet title={t("Play as someone new?")} onclose={() => (isAsking = false)}>
    <p>
      <Rich
        text={rich(
          "This device will forget <name>{name}</name>, who keeps that name and those points. You start with none, under a name of your own.",
          { name },
        )}
      />
    </p>
    <button type="button" class="button primary" onclick={startAgain}>
      {t("I’m someone new")}
    </button>
  </Sheet>
{/if}
