<!-- @component This browser's player and hosted games, and the way to carry them to another device. -->
<script lang="ts">
  import { allHosted, watchHosted } from "../net/hosted";
  import { savedIdentity, savedName } from "../net/identity";
  import { GAMES } from "../net/places";
  import { stored } from "../net/stored";
  import { readTransfer } from "../net/transfer";
  import NotMe from "../ui/NotMe.svelte";
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";
  import ReceiveSheet from "./ReceiveSheet.svelte";
  import SendSheet from "./SendSheet.svelte";

  /** Hears when a link from another device may have changed the player. */
  const { onreceive }: { onreceive: () => void } = $props();

  const read = () => ({ hosted: allHosted(), name: savedName.get() || savedIdentity.get()?.name });

  let { hosted, name } = $state.raw(read());
  const update = () => ({ hosted, name } = read());
  for (const watch of [watchHosted, savedName.watch, savedIdentity.watch]) watch(update);

  /** The link's secrets leave the address bar and the tab's history at once. */
  function takeTransfer() {
    const transfer = readTransfer(location.hash);
    if (transfer) history.replaceState(null, "", location.pathname);
    return transfer;
  }

  /** The solo room that this browser made for itself, if it ever did. */
  const soloRoom = stored("wordle.solo", "").get();

  let arriving = $state.raw(takeTransfer());
  let isSending = $state(false);
</script>

<svelte:window onhashchange={() => (arriving = takeTransfer() ?? arriving)} />

{#if name || hosted.length || soloRoom}
  <section>
    <h2>{t("Yours")}</h2>
    {#if hosted.length || soloRoom}
      <ul class="plain-list">
        {#each hosted as { game, id, title } (game + id)}
          <li>
            <a class="button" href="/{game}/{id}/host">
              {title || id.toUpperCase()} <small class="muted">{GAMES[game].shortName}</small>
            </a>
          </li>
        {/each}
        {#if soloRoom}
          <li><a class="button" href="/wordle/{soloRoom}">{t("Your solo room")}</a></li>
        {/if}
      </ul>
    {/if}
    <div>
      {#if name}
        <p><Rich text={rich("You play as <name>{name}</name>", { name })} /></p>
        <NotMe {name} />
      {/if}
      <button class="button small" onclick={() => (isSending = true)}>
        {t("Use another device")}
      </button>
    </div>
  </section>
{/if}
{#if isSending}<SendSheet onclose={() => (isSending = false)} />{/if}
<!-- One link's sheet may report that it has closed after the next link has come. -->
{#each arriving ? [arriving] : [] as transfer (transfer)}
  <ReceiveSheet
    {transfer}
    onclose={() => {
      if (arriving === transfer) arriving = undefined;
      update();
      onreceive();
    }}
  />
{/each}

<style>
  section {
    display: grid;
    gap: 0.8rem;
    margin-top: 1.75rem;
    overflow-wrap: anywhere;
  }
  ul,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
  }
</style>
