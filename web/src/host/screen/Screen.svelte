<!-- @component A big screen's page. Its rem follows the window: about 50 across and 34 down. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Status } from "../../net/socket";
  import Connection from "../../ui/Connection.svelte";
  import { t } from "../../ui/text";
  import Gone from "../Gone.svelte";
  import type { Host } from "../host.svelte";
  import { hostPath } from "../keys";
  import { dressPage, isOverlay, stayAwake } from "./display";
  import ScreenButtons, { type Command } from "./ScreenButtons.svelte";

  interface Props {
    host: Host;
    title: string;
    status: Status;
    /** Offered only in the host's own browser. */
    commands: (Command | undefined)[];
    /** This is shown beside the title. */
    facts: string[];
    children: Snippet;
  }

  const { host, title, status, commands, facts, children }: Props = $props();

  dressPage();
  $effect(stayAwake);
  let wasOpen = $state(false);
  $effect(() => {
    if (status === "online") wasOpen = true;
  });
  const isHost = $derived(host.view.value !== undefined && !host.refusal);
</script>

<svelte:head><title>{t("{title} · Big screen · Crowdwords", { title })}</title></svelte:head>

{#if status === "gone" && isOverlay}
  <main class="ended"><h1 class="backed">{t("This game has ended")}</h1></main>
{:else if status === "gone"}
  <Gone place={host.place} {wasOpen} />
{:else}
  <div class="screen">
    <header>
      <img src="/favicon.svg" alt="" />
      <h1 class="backed">{title}</h1>
      {#if status !== "online"}<Connection {status} />{/if}
      {#each facts as fact, i (i)}<b class="chip">{fact}</b>{/each}
    </header>
    <main>{@render children()}</main>
    {#if !isOverlay}
      <ScreenButtons
        consolePath={hostPath(host.place, "host", host.ownKey)}
        {isHost}
        commands={commands.filter((each) => !!each)}
      />
    {/if}
  </div>
{/if}

<style>
  :global(html.big-screen) {
    font-size: min(1.95vw, 2.9vh);
  }
  @media (orientation: portrait) {
    :global(html.big-screen) {
      font-size: min(3.1vw, 1.7vh);
    }
  }
  /* These parts must stay readable over any video. */
  :global(.overlay .backed) {
    padding: 0.4rem 0.8rem;
    border-radius: 1.25rem;
    background: var(--paper);
  }
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.8rem 1.4rem 0.5rem;
    overflow: hidden;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  img {
    width: 2.2rem;
  }
  h1 {
    margin-right: auto;
    overflow: hidden;
    font-size: 1.7rem;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.15rem;
    white-space: nowrap;
  }
  .ended {
    padding: 0.8rem 1.4rem;
  }
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
