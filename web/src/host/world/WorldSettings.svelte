<!-- @component The settings that every world has. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import OverlayLink from "../stream/OverlayLink.svelte";
  import Ownership from "../console/Ownership.svelte";
  import Rename from "../console/Rename.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";

  const { hosted }: { hosted: HostedWorld } = $props();

  const { host, world } = $derived(hosted);
</script>

<Rename {host} />
{#if !world.status?.puzzle}<StrictWords
    on={!!world.status?.strict_words}
    onchange={(strict_words) => hosted.change({ strict_words })}
  />{/if}
{#if hosted.place.id !== "main"}
  <Toggle
    label={t("Nicknames")}
    hint={t("Players type a name. Rude ones are refused.")}
    on={world.status?.nicknames ?? false}
    onchange={(nicknames) => hosted.change({ nicknames })}
  />
{/if}
<Toggle
  label={t("Hide the code")}
  hint={t("Keeps the code and QR code off the big screen, the overlay and this console.")}
  on={world.status?.hide_code ?? false}
  onchange={(hide_code) => hosted.change({ hide_code })}
/>
{#if !world.status?.match || world.status.puzzle}<OverlayLink place={hosted.place} />{/if}
<Ownership {host} csv="/claims.csv" />
