<!-- @component What a lone player is offered in place of the crowd's votes. -->
<script lang="ts">
  import { Fetched } from "../../net/fetched.svelte";
  import { isCreationAllowed, placeInPath } from "../../net/places";
  import { toast } from "../../ui/notices.svelte";
  import { leaveAfter } from "../../ui/presses";
  import { prepareInvite } from "../../ui/share";
  import { t } from "../../ui/text";
  import { findSoloRoom } from "./solo";

  const roomId = placeInPath().id;

  const { solo }: { solo: boolean } = $props();

  const invite = prepareInvite("wordle", roomId);
  const offersSolo = new Fetched(async () => roomId === "main" && (await isCreationAllowed()));

  const playSolo = () =>
    leaveAfter(findSoloRoom().then((id) => `/wordle/${id}`)).catch((error: Error) =>
      toast(error.message, "bad"),
    );
</script>

<div>
  <b>{solo ? t("Want company?") : t("Just you so far")}</b>
  {#if solo}
    <a class="button small" href="/wordle/main">{t("Join the crowd")}</a>
  {:else}
    <button class="button small" onclick={() => invite()}>{t("Invite friends")}</button>
  {/if}
  {#if offersSolo.value}<button class="button small" onclick={playSolo}>
      {t("Play solo")}
    </button>{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: min(1.05em, 3.9vw);
  }
</style>
