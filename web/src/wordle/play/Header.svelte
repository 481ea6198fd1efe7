<script lang="ts">
  import Connection from "../../ui/Connection.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { chart, help } from "../../ui/icons";
  import Logo from "../../ui/Logo.svelte";
  import { t } from "../../ui/text";
  import ThemeSwitch from "../../ui/ThemeSwitch.svelte";
  import type { LiveRoom } from "../live.svelte";
  import { titleOf } from "../wording";
  import { extras } from "./extras.svelte";

  const { live }: { live: LiveRoom } = $props();

  const title = $derived(titleOf(live.room?.info.title));
  $effect(() => {
    document.title = `${title} · Crowdwords`;
  });
</script>

<header>
  <Logo compact />
  <div>
    <h1>{title}</h1>
    <p>
      <Connection status={live.status} />
      {#if live.room && live.status === "online"}<b>
          {live.room.info.chatOnly
            ? t("{count, number} watching", { count: live.room.players })
            : t("{count, number} playing", { count: live.room.players })}
        </b>{/if}
    </p>
  </div>
  <ThemeSwitch />
  <button class="icon-button" aria-label={t("Standings")} onclick={() => extras.open("standings")}>
    <Icon path={chart} />
  </button>
  <button class="icon-button" aria-label={t("How to play")} onclick={() => extras.open("help")}>
    <Icon path={help} />
  </button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: 0.3rem 0.25rem 0.3rem 0.6rem;
    border-bottom: 2px solid var(--line);
  }
  div {
    flex: 1;
    min-width: 0;
    margin-left: 0.5rem;
  }
  h1 {
    overflow: hidden;
    font-size: 1.1rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    line-height: 1.1;
    white-space: nowrap;
  }
  b {
    font-size: 0.8em;
  }
  @media (max-height: 37.49rem) {
    header {
      padding-block: 0;
    }
  }
  @media (min-width: 64rem) {
    header {
      padding: 0.6rem 1.5rem;
    }
  }
</style>
