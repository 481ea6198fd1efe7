<!-- @component Asks a host to keep the host link, since a browser may lose the key at any time. -->
<script lang="ts">
  import { pagePath, type Invitation } from "../../net/places";
  import { stored } from "../../net/stored";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { copyHostLink, isStorageBlocked } from "../keys";

  const { invitation, key }: { invitation: Invitation; key: string } = $props();

  // svelte-ignore state_referenced_locally
  const answered = stored(`link-kept.${pagePath(invitation)}`, false);
  let isShown = $state(!answered.get());

  function dismiss() {
    answered.set(true);
    isShown = false;
  }
</script>

{#if isShown}
  <aside class="cluster" aria-label={t("Your way back")}>
    <p class="hint grow">
      {#if isStorageBlocked}{t("This browser forgets that you are the host when this tab closes.")}
      {:else}{t("A browser can forget that you are the host, in as little as a week.")}{/if}
    </p>
    <button class="button small" onclick={() => copyHostLink(invitation, key).then(dismiss)}>
      {t("Keep the host link")}
    </button>
    <button class="icon-button" aria-label={t("Dismiss")} onclick={dismiss}>
      <Icon path={close} />
    </button>
  </aside>
{/if}

<style>
  aside {
    margin-block: -0.4rem;
    padding-left: 0.5rem;
  }
  p {
    flex-basis: 9rem;
  }
</style>
