<script lang="ts">
  import Console from "../console/Console.svelte";
  import Overlay from "../console/Overlay.svelte";
  import Ownership from "../console/Ownership.svelte";
  import Rename from "../console/Rename.svelte";
  import Tabs from "../console/Tabs.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import Erasures from "./Erasures.svelte";
  import Finders from "./Finders.svelte";
  import { HostedWorld } from "./hosted-world.svelte";
  import HostMap from "./HostMap.svelte";
  import ListedWords from "./ListedWords.svelte";
  import { Moderation } from "./moderation.svelte";
  import Reports from "./Reports.svelte";

  const hosted = new HostedWorld();
  const moderation = new Moderation(hosted);
  const { host, world } = hosted;
</script>

{#snippet words()}<ListedWords {hosted} {moderation} />{/snippet}

{#snippet players()}<Finders {hosted} {moderation} />{/snippet}

{#snippet reports()}
  <Reports {hosted} {moderation} />
  <Erasures {hosted} {moderation} />
{/snippet}

{#snippet settings()}
  <Rename {host} />
  <StrictWords
    on={!!world.status?.strict_words}
    onchange={(strict_words) => hosted.change({ strict_words })}
  />
  {#if hosted.place.id !== "main"}
    <Toggle
      label="Nicknames"
      hint="Players type a name. Rude ones are refused."
      on={world.status?.nicknames ?? false}
      onchange={(nicknames) => hosted.change({ nicknames })}
    />
  {/if}
  <Toggle
    label="Hide the code"
    hint="Keeps the code and QR code off the big screen, the overlay and this console."
    on={world.status?.hide_code ?? false}
    onchange={(hide_code) => hosted.change({ hide_code })}
  />
  <Overlay place={hosted.place} />
  <Ownership {host} csv="/claims.csv" holds="every word found" />
{/snippet}

<Console {host} status={world.connection} hideCode={hosted.hidesCode}>
  {#snippet stage()}<HostMap {hosted} {moderation} />{/snippet}
  {#snippet tools()}
    <Tabs
      tabs={[
        Boolean(world.status?.checklist) && { name: "Words", content: words },
        { name: "Players", content: players },
        { name: "Clean up", content: reports, alerts: world.status?.reports },
        { name: "Settings", content: settings },
      ]}
    />
  {/snippet}
</Console>
