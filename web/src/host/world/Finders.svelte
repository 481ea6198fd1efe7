<script lang="ts">
  import { count } from "../../ui/format";
  import Lock from "../console/Lock.svelte";
  import Removed from "../console/Removed.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";
  import PlayerActions from "./PlayerActions.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  // svelte-ignore state_referenced_locally
  const board = hosted.leaders(100);
  // Finders are sorted by name, so that none moves from under a finger as scores change.
  const finders = $derived(
    [...(board.value?.leaders ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
  );
</script>

<Lock host={hosted.host} locked={hosted.world.status?.locked ?? false} />
<Removed bans={moderation.bans} />
<h2>{finders.length < 100 ? "Finders" : "The top 100 finders"}</h2>
<ul class="item-list" aria-label="Finders">
  {#each finders as { player, name, words, score } (player)}
    <li>
      <p class="grow">
        <b>{name}</b>
        <small>{count(words, "word")} · {count(score, "point")}</small>
      </p>
      <PlayerActions {moderation} person={{ id: player, name }} />
    </li>
  {:else}
    <li class="muted">Players appear here with their first word.</li>
  {/each}
</ul>
