<!-- @component The row that ends every "How to play": the choices that hold on all pages. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import { t } from "./text";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  const { children }: { children?: Snippet } = $props();
</script>

<div>
  <a href="/about">{t("About")}</a>
  {@render children?.()}
  <LanguageSwitch />
  <ThemeSwitch />
</div>

<style>
  /* It stays in view while long rules scroll. */
  div {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.25rem 0.75rem max(0.25rem, env(safe-area-inset-bottom)) 1.25rem;
    border-top: 2px solid var(--line);
    background: var(--card);
  }
  a {
    margin-right: auto;
  }
</style>
