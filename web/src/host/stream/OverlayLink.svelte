<!-- @component The overlay as OBS will show it, and its link. -->
<script lang="ts">
  import { pagePath, type Place } from "../../net/places";
  import { stored } from "../../net/stored";
  import { copy } from "../../ui/share";
  import { language, t } from "../../ui/text";
  import { currentTheme } from "../../ui/theme";
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import Choices from "../fields/Choices.svelte";
  import { LAYOUTS, type Layout } from "../overlay/layouts";

  /** Without layouts, the overlay is the big screen with no background. */
  const { place, hasLayouts }: { place: Place; hasLayouts?: boolean } = $props();

  const saved = stored<Layout>("overlay.layout", "full");
  let layout = $state(saved.get());

  const link = () =>
    `${location.origin}${pagePath(place)}/screen?transparent&theme=${currentTheme()}&interface=${language}` +
    (hasLayouts ? `&layout=${layout}` : "");
</script>

{#if hasLayouts}
  <Choices
    legend={t("Overlay")}
    choices={LAYOUTS}
    bind:value={() => layout, (chosen) => saved.set((layout = chosen))}
  />
  {#key layout}
    <iframe title={t("Preview of the overlay")} src="{link()}&preview" inert></iframe>
  {/key}
{/if}
<ExplainedButton
  action={t("Copy OBS link")}
  about={t("Add it as a Browser source of 1920 × 1080. It has no background, and holds no key.")}
  onclick={() => copy(link(), t("Overlay link copied"))}
/>

<style>
  iframe {
    flex: none;
    width: 100%;
    aspect-ratio: 16 / 9;
    border: 0;
    border-radius: 0.5em;
    background: repeating-conic-gradient(#8886 0 25%, #8883 0 50%) 0 0 / 1.5em 1.5em;
    /* A frame whose scheme differs from its page's is painted opaque. */
    color-scheme: normal;
  }
</style>
