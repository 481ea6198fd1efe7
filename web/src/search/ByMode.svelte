<!-- @component Loads and shows only the page that a world's mode needs, while its socket connects. -->
<script lang="ts" generics="Given extends Record<string, unknown>">
  import type { Component } from "svelte";
  import { reloadSoon } from "../net/upgrades";
  import { t } from "../ui/text";
  import type { World } from "./world/world.svelte";

  type Loader = () => Promise<{ default: Component<Given> }>;

  const {
    world,
    endless,
    match,
    given,
  }: { world: World; endless: Loader; match: Loader; given: Given } = $props();

  // `main` is always endless. The endless page also explains a world that cannot be reached.
  const load = $derived.by(() => {
    if (world.status) return world.status.match ? match : endless;
    const isAwaited = world.connection === "connecting" || world.connection === "online";
    return world.id === "main" || !isAwaited ? endless : undefined;
  });
  let hasFailed = $state(false);
  let Page = $state.raw<Component<Given>>();

  $effect(() => {
    const asked = load;
    // A map is not painted without this font, so it follows the map's code down the link.
    if (asked === endless) document.fonts.load("1em Bricolage").catch(() => {});
    asked?.().then(
      (loaded) => asked === load && (Page = loaded.default),
      () => (hasFailed = true),
    );
  });
  // A browser may never fetch a module again once it has failed.
  $effect(() => {
    if (hasFailed && world.connection === "online") return reloadSoon();
  });
</script>

{#if Page}
  <Page {...given} />
{:else if hasFailed}
  <p role="alert">{t("The page didn’t load. It will try again once the server can be reached.")}</p>
{/if}

<style>
  p {
    padding: 2rem;
    text-align: center;
  }
</style>
