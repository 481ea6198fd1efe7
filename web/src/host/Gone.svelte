<script lang="ts">
  import { findHosted, forgetHosted } from "../net/hosted";
  import { type Place } from "../net/places";
  import { t } from "../ui/text";
  import ErrorPage from "./ErrorPage.svelte";

  const { place, wasOpen }: { place: Place; wasOpen: boolean } = $props();

  const isHosted = $derived(findHosted(place.game, place.id) !== undefined);

  // The key is forgotten only on request, since the server may be running on other data for a
  // while.
  function forget() {
    forgetHosted(place.game, place.id);
    location.assign("/");
  }
</script>

<ErrorPage title={place.game === "wordle" ? t("No such room") : t("No such world")}>
  <p>
    {wasOpen || isHosted
      ? t("It has been deleted.")
      : t("It has been deleted, or the link is mistyped.")}
  </p>
  <a class="button primary" href="/new?game={place.game}">{t("Host a new game")}</a>
  {#if isHosted}
    <button class="button" onclick={forget}>{t("Remove it from my games")}</button>
  {/if}
</ErrorPage>
