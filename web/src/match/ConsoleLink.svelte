<!-- @component Takes a playing host to their console, in a new tab so that they stay in the game. -->
<script lang="ts">
  import { hostPath } from "../host/keys";
  import type { Place } from "../net/places";
  import { t } from "../ui/text";
  import { hostKeyOf } from "./hosting.svelte";

  const { place }: { place: Place } = $props();

  const key = $derived(hostKeyOf(place));
</script>

{#if key}<a class="button" href={hostPath(place, "host", key)} target="_blank">
    {t("Console")}
  </a>{/if}
