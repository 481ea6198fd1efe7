<!-- @component Why this player cannot come in, and where to go instead. -->
<script lang="ts">
  import { placeInPath } from "../../net/places";
  import type { Status } from "../../net/socket";
  import CodeBox from "../../ui/CodeBox.svelte";
  import { t } from "../../ui/text";

  const roomId = placeInPath().id;

  const { status, wasInside }: { status: Status; wasInside: boolean } = $props();

  const [title, detail] = $derived.by(() => {
    if (status === "banned")
      return [t("You were removed"), t("Only the host can let you back in.")];
    if (status === "locked") {
      return [
        t("This room is locked"),
        t("Stay here: you’ll be let in as soon as the host unlocks it."),
      ];
    }
    return wasInside
      ? [t("This room has closed"), t("Its host deleted it. Thanks for playing!")]
      : [
          t("No room with that code"),
          t("Check the code with your host. The room may have been deleted."),
        ];
  });
</script>

<main>
  <img src="/favicon.svg" alt="" />
  <div role="alert">
    <h2>{title}</h2>
    <p class="muted">{detail}</p>
  </div>
  {#if status === "locked"}
    <a class="button" href="/wordle/{roomId}/screen">{t("Watch instead")}</a>
  {:else if status === "banned"}
    <button class="button" onclick={() => location.reload()}>{t("Try again")}</button>
  {:else}
    {#if !wasInside}<CodeBox />{/if}
    <a class="button" href="/wordle/main">{t("Play in the public room")}</a>
  {/if}
  <a href="/">{t("Home")}</a>
</main>

<style>
  main {
    display: grid;
    gap: 1rem;
    place-self: safe center;
    width: min(100%, 25rem);
    padding: 1rem;
    text-align: center;
  }
  img {
    width: 5rem;
    margin: auto;
    transform: rotate(-8deg);
  }
  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.75rem;
  }
</style>
