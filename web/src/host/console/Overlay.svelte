<script lang="ts">
  import { pagePath, type Place } from "../../net/places";
  import { copy } from "../../ui/share";
  import { currentTheme } from "../../ui/theme";
  import ExplainedButton from "./ExplainedButton.svelte";

  const { place }: { place: Place } = $props();

  const link = () =>
    `${location.origin}${pagePath(place)}/screen?transparent&theme=${currentTheme()}`;
</script>

<ExplainedButton
  action="Copy OBS link"
  about="The big screen with no background. Add it as a Browser source, 1920 × 1080."
  onclick={() => copy(link(), "Overlay link copied")}
/>
