<!-- @component What a lone player is offered in place of the crowd's votes. -->
<script lang="ts">
  import { placeInPath } from "../../net/places";
  import { prepareInvite } from "../../ui/share";
  import { t } from "../../ui/text";

  const roomId = placeInPath().id;

  const { solo }: { solo: boolean } = $props();

  const invite = prepareInvite("wordle", roomId);
</script>

<div>
  <b>{solo ? t("Want company?") : t("Just you so far")}</b>
  {#if solo}
    <a class="button small" href="/wordle/main">{t("Join the crowd")}</a>
  {:else}
    <button class="button small" onclick={() => invite()}>{t("Invite friends")}</button>
  {/if}
  {#if roomId === "main"}<a class="button small" href="/practice">{t("Practice")}</a>{/if}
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
