<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { ago, count, number } from "../../ui/format";
  import BanButton from "./BanButton.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const past = new Fetched(
    () => hosted.host.ask<Reply<"/api/search/{world}/erasures">>("/erasures"),
    {
      after: () => `${hosted.world.edition}/${hosted.world.status?.names_version}`,
    },
  );
</script>

<h2>Erased</h2>
<ul class="item-list" aria-label="Erasures">
  {#each past.value?.erasures ?? [] as { id, at, box, player, name, erased, undone, restored } (id)}
    <li>
      <p class="grow">
        <b>{count(erased, "word")} {box ? `at ${box.x}, ${box.y}` : `by ${name}`}</b>
        <small>{ago(at)}</small>
      </p>
      {#if player !== null && name}<BanButton
          bans={moderation.bans}
          person={{ id: player, name }}
        />{/if}
      {#if undone}
        <span class="hint">Undone: {number(restored)} came back</span>
      {:else}
        <button class="button small" onclick={() => moderation.undo(id).then(past.refresh)}>
          Undo
        </button>
      {/if}
    </li>
  {:else}
    <li class="muted">
      {past.error?.message ?? "Nothing yet. Whatever you erase can be undone here."}
    </li>
  {/each}
</ul>
