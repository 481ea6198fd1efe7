<!-- @component A room's people, with their votes in this round. -->
<script lang="ts">
  import { upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import type { Room } from "../../wordle/room";
  import type { Bans } from "../console/bans.svelte";
  import People from "../console/People.svelte";
  import type { RoomHost } from "./room-host";

  const { host, bans, room }: { host: RoomHost; bans: Bans; room?: Room } = $props();

  let onlyWaiting = $state(false);
  const isRound = $derived(room !== undefined && room.hold !== "lobby" && !room.ending);
  const players = $derived(host.view.value?.players ?? []);
  const votes = $derived(new Map(players.map(({ id, word }) => [id, upper(word ?? "")])));
  const isWaiting = ({ id }: { id: number }) => votes.has(id) && !votes.get(id);
</script>

<People
  {host}
  {bans}
  note={(person) =>
    !isRound ? undefined : isWaiting(person) ? t("thinking…") : votes.get(person.id)}
  only={isRound && onlyWaiting ? isWaiting : undefined}
>
  {#snippet tools()}
    <button
      class="button small"
      aria-pressed={isRound && onlyWaiting}
      disabled={!isRound}
      onclick={() => (onlyWaiting = !onlyWaiting)}
    >
      {isRound
        ? t("Not voted: {count, number}", { count: players.filter(isWaiting).length })
        : t("Not voted")}
    </button>
  {/snippet}
</People>
