<!-- @component Everything that opens over the game, and when it opens by itself. -->
<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { apiAsPlayer } from "../../net/identity";
  import { placeInPath } from "../../net/places";
  import NameSheet from "../../ui/NameSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Confetti from "../Confetti.svelte";
  import ListSummary from "../ListSummary.svelte";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import { hasWon, isMatchOver } from "../room";
  import Sounds from "../Sounds.svelte";
  import Help from "./Help.svelte";
  import RecapSheet from "./RecapSheet.svelte";
  import Records from "./Records.svelte";
  import StandingsSheet from "./StandingsSheet.svelte";

  const roomId = placeInPath().id;

  const SUMMARY_DELAY_MS = 3000; // The last game's result is shown first.

  const { player }: { player: Player } = $props();

  const { room, status } = $derived(player.live);
  const wantsNickname = $derived(room?.info.nicknames && player.identity?.id);
  const listFinished = $derived(
    room?.hold === "finished" && !isMatchOver(room) && status !== "banned" && status !== "gone",
  );
  const me = new Fetched(
    async () =>
      wantsNickname
        ? apiAsPlayer<Reply<"/api/{game}/{place}/me">>(`/api/wordle/${roomId}/me`)
        : undefined,
    { after: () => wantsNickname, sharedAs: `wordle/${roomId}/me` },
  );
  // A match's lobby asks for the name itself.
  const isInLobby = $derived(room?.hold === "lobby" && !!room.match);
  const lacksNickname = $derived(me.value && !me.value.nickname && !isInLobby);

  $effect(() => {
    player.nickname = me.value?.nickname ?? undefined;
  });

  $effect(() => {
    if (!lacksNickname) return;
    extras.open("nickname");
    return () => extras.sheet === "nickname" && extras.close();
  });

  $effect(() => {
    if (!listFinished) return;
    const timer = setTimeout(() => (extras.sheet ??= "summary"), SUMMARY_DELAY_MS);
    return () => {
      clearTimeout(timer);
      if (extras.sheet === "summary") extras.close();
    };
  });
</script>

<Sounds live={player.live} />
{#if room && hasWon(room)}<Confetti />{/if}
{#if extras.sheet === "help"}
  <Help {player} />
{:else if extras.sheet === "records"}
  <Records {player} />
{:else if extras.sheet === "nickname"}
  <NameSheet
    base="/api/wordle/{roomId}"
    nickname={player.nickname}
    onsaved={me.changed}
    onclose={extras.close}
  />
{:else if extras.sheet === "standings" || extras.sheet === "points"}
  <StandingsSheet {player} />
{:else if extras.sheet === "recap"}
  <RecapSheet {player} />
{:else if extras.sheet === "summary" && room}
  <Sheet title="That’s the whole list!" onclose={extras.close}>
    <ListSummary id={roomId} {room} />
    <a class="button" href="/wordle/{roomId}/history">See every game</a>
  </Sheet>
{/if}
