<!-- @component Replaces the game when this player cannot enter the world. -->
<script lang="ts" module>
  import type { Status } from "../../net/socket";
  import { t } from "../../ui/text";

  export const NO_ENTRY_TEXTS: Partial<Record<Status, [heading: string, reason: string]>> = {
    gone: [t("No such world"), t("The link may be mistyped, or its host may have deleted it.")],
    banned: [t("You’ve been removed"), t("Only the host can let you back in.")],
    locked: [
      t("This world is locked"),
      t(
        "The host isn’t letting newcomers in. Keep this page open, and you’ll join as soon as they do.",
      ),
    ],
  };
</script>

<script lang="ts">
  import Logo from "../../ui/Logo.svelte";
  import type { World } from "../world/world.svelte";

  const { world }: { world: World } = $props();

  const [heading, reason] = $derived(
    world.connection === "gone" && world.status
      ? [t("This world has closed"), t("Its host has deleted it.")]
      : (NO_ENTRY_TEXTS[world.connection] ?? []),
  );
</script>

<main>
  <div class="card" role="alert">
    <Logo />
    <h1>{heading}</h1>
    <p>{reason}</p>
    {#if world.connection === "locked"}
      <a class="button" href="/search/{world.id}/screen">{t("Watch instead")}</a>
    {:else if world.connection === "banned"}
      <button class="button" onclick={() => location.reload()}>{t("Try again")}</button>
    {:else}
      <a class="button primary" href="/search/main">{t("Play in the main world")}</a>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 1rem;
  }
  div {
    display: grid;
    gap: 1rem;
    justify-items: start;
    max-width: 26rem;
    padding: 1.5rem;
  }
</style>
