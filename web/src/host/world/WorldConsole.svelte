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
  const { host, world, codeVisibility } = hosted;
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
    onchange={(strict_words) => host.change("", { method: "PATCH", body: { strict_words } })}
  />
  <Toggle
    label="Hide the code"
    hint="Keeps the code and QR code off this browser’s screens, and off an OBS link copied now."
    on={codeVisibility.hidesCode}
    onchange={codeVisibility.set}
  />
  <Overlay place={hosted.place} hideCode={codeVisibility.hidesCode} />
  <Ownership {host} csv="/claims.csv" holds="every word found" />
{/snippet}

<Console {host} status={world.connection} hideCode={codeVisibility.hidesCode}>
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
