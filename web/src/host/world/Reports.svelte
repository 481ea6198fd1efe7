<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { ago } from "../../ui/format";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const open = new Fetched(
    () => hosted.host.ask<Reply<"/api/search/{world}/reports">>("/reports"),
    {
      after: () => hosted.world.status?.reports,
    },
  );

  async function dismiss(id: number) {
    await hosted.host.change(`/reports/${id}`, { method: "DELETE" });
    await open.refresh();
  }
</script>

<h2>Reports</h2>
<ul class="item-list" aria-label="Reports">
  {#each open.value?.reports ?? [] as { id, x, y, note, name, at } (id)}
    <li>
      <p class="grow"><b>{note || `At ${x}, ${y}`}</b><small>From {name}, {ago(at)}</small></p>
      <button class="button small primary" onclick={() => moderation.visitCell([x, y])}>
        Fly there
      </button>
      <button class="button small" onclick={() => dismiss(id)}>Done</button>
    </li>
  {:else}
    <li class="muted">{open.error?.message ?? "None. A spot that a player reports shows here."}</li>
  {/each}
</ul>
