<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../ui/text";
  import Console from "../console/Console.svelte";
  import Rename from "../console/Rename.svelte";
  import Tabs from "../console/Tabs.svelte";
  import Report from "../lesson/Report.svelte";
  import Erasures from "./Erasures.svelte";
  import Finders from "./Finders.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import HostMap from "./HostMap.svelte";
  import ListedWords from "./ListedWords.svelte";
  import { Moderation } from "./moderation.svelte";
  import Reports from "./Reports.svelte";
  import WorldSettings from "./WorldSettings.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const moderation = new Moderation(hosted);
  const { host, world } = hosted;
</script>

{#snippet words()}<ListedWords {hosted} {moderation} />{/snippet}

{#snippet players()}<Finders {hosted} {moderation} />{/snippet}

{#snippet reports()}
  <Reports {hosted} {moderation} />
  <Erasures {hosted} {moderation} />
{/snippet}

{#snippet report()}<Report {host} canReplay={false} />{/snippet}

{#snippet settings()}
  <Rename {host} />
  <WorldSettings {hosted} />
{/snippet}

<Console {host} status={world.connection} hideCode={hosted.hidesCode}>
  {#snippet stage()}<HostMap {hosted} {moderation} />{/snippet}
  {#snippet tools()}
    <Tabs
      first={world.status?.checklist ? t("Words") : undefined}
      tabs={[
        { name: t("Players"), content: players },
        Boolean(world.status?.checklist) && { name: t("Words"), content: words },
        Boolean(world.status?.checklist) && { name: t("Report"), content: report },
        { name: t("Clean up"), content: reports, alerts: world.status?.reports },
        { name: t("Settings"), content: settings },
      ]}
    />
  {/snippet}
</Console>
