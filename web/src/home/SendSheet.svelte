<!-- @component Gives a link and a QR code that carry this player and their games to another device. -->
<script lang="ts">
  import { api, type ApiError } from "../net/api";
  import { allHosted } from "../net/hosted";
  import { identity, savedName } from "../net/identity";
  import type { Invitation } from "../net/places";
  import { writeTransfer } from "../net/transfer";
  import Rich from "../ui/Rich.svelte";
  import { copy } from "../ui/share";
  import Sheet from "../ui/Sheet.svelte";
  import { rich, t } from "../ui/text";

  const { onclose }: { onclose: () => void } = $props();

  /** A phone's camera struggles with a denser code. */
  const LONGEST_IN_QR = 1500;

  let isRevealed = $state(false);

  async function makeLink() {
    const { url, reachable } = await api<Invitation>("/api/wordle/main/join");
    const { token } = await identity();
    const fragment = writeTransfer({ token, name: savedName.get(), hosted: allHosted() });
    return { url: `${new URL(url).origin}/${fragment}`, reachable };
  }

  // The server's QR codes will not do, since it would have to be sent the link.
  async function draw(url: string) {
    const { renderSVG } = await import("uqr");
    return `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`;
  }
</script>

<Sheet title={t("Use another device")} {onclose}>
  <p>
    <Rich
      text={rich(
        "Take your name, your points, your streaks and the games that you host. <b>Keep this to yourself:</b> whoever scans or opens it can play as you and run your games, so never show it on a projector or a stream.",
      )}
    />
  </p>
  {#await makeLink() then { url, reachable }}
    {#if !reachable}<p role="alert">{t("Other devices cannot reach this server yet.")}</p>{/if}
    {#if url.length > LONGEST_IN_QR}
      <p class="muted">{t("You host too many games for a QR code, so use the link.")}</p>
    {:else if isRevealed}
      {#await draw(url) then src}
        <img {src} alt={t("Your private QR code")} />
      {:catch}
        <p role="alert">{t("The QR code did not load. Use the link, or reload this page.")}</p>
      {/await}
    {:else}
      <button class="button primary" onclick={() => (isRevealed = true)}>
        {t("Show my QR code")}
      </button>
    {/if}
    <button class="button" onclick={() => copy(url, t("Private link copied"))}>
      {t("Copy my link")}
    </button>
  {:catch error}
    <p role="alert">{(error as ApiError).message}</p>
  {/await}
</Sheet>

<style>
  img {
    width: min(100%, 20rem);
    margin: auto;
    border-radius: var(--radius);
  }
  [role="alert"] {
    color: var(--danger);
    font-weight: 650;
  }
</style>
