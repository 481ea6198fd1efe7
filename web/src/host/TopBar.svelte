<!-- @component The logo, whatever the page adds, and the theme switch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";
  import Logo from "../ui/Logo.svelte";
  import ThemeSwitch from "../ui/ThemeSwitch.svelte";

  const { children }: { children?: Snippet } = $props();
</script>

<header>
  <Logo compact={children !== undefined} />
  {@render children?.()}
  <span><LanguageSwitch /><ThemeSwitch /></span>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    height: 3.75rem;
    padding: 0 0.5rem 0 1rem;
  }
  span {
    display: flex;
  }
</style>
