<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../ui/text";
  import { brush, compass, list, sparkle, star, trophy } from "../icons";
  import type { Panel } from "../panels/Panels.svelte";
  import type { Play } from "../play/play.svelte";
  import { visitFreeLetters } from "../play/travel";

  interface Props {
    play: Play;
    open: (panel: Panel) => void;
    /** Hides it under the tray. It keeps its place, so that Claim can be pressed as it appears. */
    covered: boolean;
  }

  const { play, open, covered }: Props = $props();
</script>

{#snippet item(label: string, icon: string, onclick: () => void)}
  <button {onclick}><Icon path={icon} /><span>{label}</span></button>
{/snippet}

<nav class={["card", { covered }]} aria-label={t("Game")}>
  {#if play.world.status?.checklist}
    {@render item(t("Word list"), list, () => open("checklist"))}
  {:else}
    {@render item(t("Free letters"), sparkle, () => visitFreeLetters(play))}
  {/if}
  <button data-draw onclick={() => (play.drawing = true)}>
    <Icon path={brush} /><span>{t("Draw")}</span>
  </button>
  {@render item(t("Explore"), compass, () => open("explore"))}
  {@render item(t("Leaders"), trophy, () => open("leaders"))}
  {@render item(t("My words"), star, () => open("you"))}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.15rem;
    padding: 0.25rem;
  }
  .covered {
    position: absolute;
    inset: auto 0 0;
    visibility: hidden;
  }
  button {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    padding: 0.4rem 0 0.2rem;
    border-radius: 0.9rem;
    outline-offset: -2px;
  }
  span {
    font-size: min(0.78rem, 3.1vw);
    font-weight: 700;
    white-space: nowrap;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--sunk);
    }
  }
  button:first-child {
    background: var(--mint);
    color: var(--on-bright);
  }
</style>
