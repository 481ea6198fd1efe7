<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { ago } from "../../ui/format";
  import { t } from "../../ui/text";
  import BanButton from "./BanButton.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const open = new Fetched(
    () => hosted.host.ask<Reply<"/api/search/{world}/reports">>("/reports"),
    {
      after: () => `${hosted.world.status?.reports_version}/${hosted.world.status?.names_version}`,
    },
  );

  /** The reports whose offensive notes the host has asked to see. */
  const uncovered = new SvelteSet<number>();

  async function dismiss(id: number) {
    await hosted.host.change(`/reports/${id}`, { method: "DELETE" });
    await open.refresh();
  }
</script>

<h2>{t("Reports")}</h2>
<ul class="item-list" aria-label={t("Reports")}>
  {#each open.value?.reports ?? [] as { id, x, y, note, rude_note, player, name, at } (id)}
    <li>
      <p class="grow">
        <b>{(uncovered.has(id) ? rude_note : note) || t("At {x}, {y}", { x, y })}</b>
        <small>{t("From {name}, {when}", { name, when: ago(at) })}</small>
      </p>
      {#if rude_note && !uncovered.has(id)}
        <button class="button small" onclick={() => uncovered.add(id)}>
          {t("Show rude note")}
        </button>
      {/if}
      <button class="button small primary" onclick={() => moderation.visitCell([x, y])}>
        {t("Fly there")}
      </button>
      <button class="button small" onclick={() => dismiss(id)}>{t("Done")}</button>
      <BanButton bans={moderation.bans} person={{ id: player, name }} />
    </li>
  {:else}
    <li class="muted">
      {open.error?.message ?? t("None. A spot that a player reports shows here.")}
    </li>
  {/each}
</ul>

<style>
  /* The buttons go under the note, which would otherwise have little room. */
  li {
    flex-wrap: wrap;
  }
  p {
    flex-basis: 100%;
  }
</style>
