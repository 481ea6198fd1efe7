<!-- @component The settings that every world has. -->
<script lang="ts">
  import OverlayLink from "../stream/OverlayLink.svelte";
  import Ownership from "../console/Ownership.svelte";
  import HideCode from "../fields/HideCode.svelte";
  import Nicknames from "../fields/Nicknames.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";

  const { hosted }: { hosted: HostedWorld } = $props();

  const { host, world } = $derived(hosted);
</script>

{#if !world.status?.puzzle}<StrictWords
    on={!!world.status?.strict_words}
    onchange={(strict_words) => hosted.change({ strict_words })}
  />{/if}
{#if hosted.place.id !== "main"}
  <Nicknames
    on={world.status?.nicknames ?? false}
    onchange={(nicknames) => hosted.change({ nicknames })}
  />
{/if}
<HideCode
  on={world.status?.hide_code ?? false}
  onchange={(hide_code) => hosted.change({ hide_code })}
/>
{#if !world.status?.match}<OverlayLink place={hosted.place} />{/if}
<Ownership {host} csv="/claims.csv" />
