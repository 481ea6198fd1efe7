<!-- @component The frame of a page that scrolls: header, a centred column, and footer. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import Logo from "./Logo.svelte";
  import { t } from "./text";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  const { width = "44rem", children }: { width?: string; children: Snippet } = $props();
</script>

<div style:max-width={width}>
  <header><Logo /> <span><LanguageSwitch /><ThemeSwitch /></span></header>
  <main>{@render children()}</main>
  <footer class="muted">
    <a href="/about">{t("About and credits")}</a>
    <a href="/api/docs">API</a>
    <span>{t("Not affiliated with The New York Times.")}</span>
  </footer>
</div>

<style>
  div {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100vh;
    margin: auto;
    padding-inline: max(1rem, env(safe-area-inset-left), env(safe-area-inset-right));
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.75rem;
  }
  header span {
    display: flex;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.25rem;
    padding-block: 2rem 1.25rem;
    font-size: 0.875rem;
  }
</style>
