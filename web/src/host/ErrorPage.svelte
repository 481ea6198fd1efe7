<!-- @component A whole page that says why there is nothing to show, and where to go instead. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import TopBar from "./TopBar.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<TopBar />
<main class="card panel stack">
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    width: min(30rem, 100% - 2rem);
    margin: 10vh auto;
  }
</style>
