<!-- @component Shows the code, link and QR code for the host to pass on, and opens the big screen. -->
<script lang="ts">
  import { passTheLock } from "../../net/hosted";
  import type { Invitation } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
  import { copy as copyIcon } from "../../ui/icons";
  import Rich from "../../ui/Rich.svelte";
  import { copy } from "../../ui/share";
  import Sheet from "../../ui/Sheet.svelte";
  import { rich, t } from "../../ui/text";
  import type { Host } from "../host.svelte";
  import { play, screen } from "../icons";
  import { hostPath, playPath } from "../keys";
  import Qr from "../Qr.svelte";

  interface Props {
    host: Host;
    invitation: Invitation;
    hideCode?: boolean;
    /** The game is meant for chat, so nobody needs to reach the server. */
    chatOnly?: boolean;
  }

  const { host, invitation, hideCode, chatOnly }: Props = $props();

  let enlarged = $state(false);
  const site = $derived(new URL(invitation.url).host);

  const letHostIn = () => passTheLock(invitation, host.key);
</script>

{#if !invitation.reachable && !chatOnly}
  <p class="notice" role="alert">
    <Rich
      text={rich(
        "<b>Nobody else can join yet:</b> this server listens only to this computer. Stop it, and start it again with <code>crowdwords serve --host 0.0.0.0</code> (or <code>make run HOST=0.0.0.0</code>). Behind a proxy, set <code>--public-url</code>. Your game is kept.",
      )}
    >
      {#snippet code(text)}<code>{text}</code>{/snippet}
    </Rich>
  </p>
{/if}
<section class="card panel" aria-label={t("Invite players")}>
  {#if !hideCode}
    <button class="qr" aria-label={t("Enlarge the QR code")} onclick={() => (enlarged = true)}>
      <Qr {invitation} />
    </button>
  {/if}
  <p>
    {#if hideCode}
      <b>{t("The code is hidden.")}</b>
      <span class="hint">{t("The address bar still shows it.")}</span>
    {:else}
      <span class="hint"><Rich text={rich("Join at <b>{site}</b> with code", { site })} /></span>
      <strong>{invitation.code}</strong>
    {/if}
  </p>
  <div class="cluster">
    <button class="button" onclick={() => copy(invitation.url, t("Link copied"))}>
      <Icon path={copyIcon} />
      {t("Copy link")}
    </button>
    <a class="button" href={hostPath(invitation, "screen", host.ownKey)} target="_blank">
      <Icon path={screen} />
      {t("Big screen")}
    </a>
    <a
      class="button"
      href={playPath(invitation, host.ownKey)}
      target="_blank"
      onclick={letHostIn}
      onauxclick={letHostIn}
    >
      <Icon path={play} />
      {t("Play")}
    </a>
  </div>
</section>

{#if enlarged}
  <Sheet title={t("Scan to join")} onclose={() => (enlarged = false)}>
    <Qr {invitation} />
    <a href={invitation.url} target="_blank">{invitation.url}</a>
  </Sheet>
{/if}

<style>
  code {
    display: inline-block;
    font-size: 0.9em;
  }
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em 0.9em;
    padding-block: 0.7em 0.8em;
  }
  .qr {
    --qr: clamp(4rem, 6vw, 6rem);
  }
  section p {
    display: grid;
    flex: 1000 1 12em;
  }
  strong {
    font-size: clamp(1.7em, 2.8vw, 3em);
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }
  .cluster,
  .button {
    flex: auto;
  }
  @media (max-width: 88rem) {
    .button {
      padding-inline: 0.5em;
      font-size: 0.875em;
    }
  }
</style>
