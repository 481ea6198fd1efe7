<!-- @component The frame of both games' consoles: the check of the key, the top bar and the two columns. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { nameOf, pagePath } from "../../net/places";
  import type { Status } from "../../net/socket";
  import Connection from "../../ui/Connection.svelte";
  import { t } from "../../ui/text";
  import ErrorPage from "../ErrorPage.svelte";
  import Gone from "../Gone.svelte";
  import { invitationTo, type Host } from "../host.svelte";
  import { stayAwake } from "../screen/display";
  import TopBar from "../TopBar.svelte";
  import Invite from "./Invite.svelte";
  import KeepLink from "./KeepLink.svelte";

  interface Props {
    host: Host;
    /** The name of a game that has no title, if not the usual one. */
    untitled?: string;
    status: Status;
    hideCode?: boolean;
    chatOnly?: boolean;
    stage: Snippet;
    tools: Snippet;
  }

  const { host, untitled, status, hideCode, chatOnly, stage, tools }: Props = $props();

  // svelte-ignore state_referenced_locally
  const { place } = host;
  const invitation = invitationTo(place);
  const name = $derived(nameOf(place, host.view.value?.title || untitled));
  $effect(stayAwake);
  // Its parts appear together, or a late one would push a button out from under a finger.
  const isWhole = $derived(
    host.view.value && (invitation.value || invitation.error) && status !== "connecting",
  );
</script>

<svelte:head><title>{t("Hosting {name} · Crowdwords", { name })}</title></svelte:head>

{#if status === "gone" || host.refusal === "gone"}
  <Gone {place} wasOpen={host.view.value !== undefined} />
{:else if host.refusal}
  <ErrorPage
    title={host.refusal === "no_key" ? t("This page is for the host") : t("That key does not fit")}
  >
    <p>
      {t(
        "Open it in the browser that created the game, or with the whole host link, which the host can copy under Settings.",
      )}
    </p>
    <a class="button primary" href={pagePath(place)}>{t("Join as a player")}</a>
  </ErrorPage>
{:else}
  <div class="page">
    <TopBar>
      <h1 class="grow">{name}</h1>
      <Connection status={status === "online" && host.view.error ? "reconnecting" : status} />
    </TopBar>
    <main>
      {#if isWhole}
        <div class="stage">
          {#if invitation.value}
            <Invite {host} invitation={invitation.value} {hideCode} {chatOnly} />
            {#if host.ownKey}<KeepLink invitation={invitation.value} key={host.ownKey} />{/if}
          {/if}
          {@render stage()}
        </div>
        {@render tools()}
      {/if}
    </main>
  </div>
{/if}

<style>
  .page {
    max-width: 96rem;
    margin: auto;
  }
  h1 {
    overflow: hidden;
    font-size: 1.3em;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main,
  .stage {
    display: flex;
    flex-direction: column;
    gap: 1rem;
    min-width: 0;
  }
  main {
    padding: 0 0.75rem 1.25rem;
  }
  @media (min-width: 62rem) {
    main {
      display: grid;
      grid-template-columns: minmax(0, 1fr) clamp(24rem, 32vw, 29rem);
      padding-inline: 1rem;
    }
    /* The tools fill the window and scroll within it, beside a stage that may be taller. */
    main > :global(.tools) {
      position: sticky;
      top: 1rem;
      height: calc(100vh - 5rem);
    }
  }
</style>
