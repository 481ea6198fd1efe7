<!-- @component The page of a daily game or of practice: a bar, over a space that fills the screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { reloadForNextPlayer } from "../net/identity";
  import HelpButton from "../ui/HelpButton.svelte";
  import Logo from "../ui/Logo.svelte";
  import Preferences from "../ui/Preferences.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { t } from "../ui/text";
  import LanguageChoice from "./LanguageChoice.svelte";
  import { dateName } from "./today";

  interface Props {
    title: string;
    /** The server's date of the game that is shown. */
    date?: string;
    /** The contents of "How to play". */
    help: Snippet;
    children: Snippet;
  }

  const { title, date, help, children }: Props = $props();

  let isHelping = $state(false);
  reloadForNextPlayer();
</script>

<div class="frame">
  <header>
    <Logo compact />
    <h1>
      {title}
      {#if date}<small class="muted">{dateName(date, "short")}</small>{/if}
    </h1>
    <LanguageChoice />
    <HelpButton onclick={() => (isHelping = true)} />
  </header>
  <main>{@render children()}</main>
</div>
{#if isHelping}
  <Sheet title={t("How to play")} onclose={() => (isHelping = false)}>
    {@render help()}
    <Preferences />
  </Sheet>
{/if}

<style>
  .frame {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    max-width: 62rem;
    min-height: 100vh;
    min-height: 100dvh;
    margin: auto;
    padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow-x: clip;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    min-height: 3.4rem;
    padding: 0.3rem 0.4rem 0.3rem 0.75rem;
  }
  h1 {
    flex: 1;
    margin-inline: 0.4rem;
    font-size: clamp(1rem, 4.6vw, 1.3rem);
  }
  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 500;
    letter-spacing: 0;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
