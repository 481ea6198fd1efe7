<!-- @component A world's people, with how many words each has found. -->
<script lang="ts">
  import { followLeaders, MOST_LEADERS } from "../../search/world/leaders";
  import { t } from "../../ui/text";
  import Lock from "../console/Lock.svelte";
  import People from "../console/People.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  // svelte-ignore state_referenced_locally
  const board = followLeaders(hosted.world, MOST_LEADERS);
  const words = $derived(
    new Map(
      board.value?.leaders.map(({ player, words }) => [
        player,
        t("{count, plural, one {# word} other {# words}}", { count: words }),
      ]),
    ),
  );
</script>

<Lock host={hosted.host} locked={hosted.world.status?.locked ?? false} />
<People host={hosted.host} bans={moderation.bans} note={({ id }) => words.get(id)}>
  {#snippet extras(person)}
    <button
      class="button small"
      aria-label={t("Erase all by {name}", { name: person.name })}
      onclick={() => moderation.eraseAllBy(person)}
    >
      {t("Erase all")}
    </button>
  {/snippet}
</People>
