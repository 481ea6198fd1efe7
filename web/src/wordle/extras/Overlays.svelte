<!-- @component Everything that opens over the game, and when it opens by itself. -->
<script lang="ts">
  import { untrack } from "svelte";
  import OwnWords from "../../lesson/OwnWords.svelte";
  import { Fetched } from "../../net/fetched.svelte";
  import { fetchMe } from "../../net/me";
  import { placeInPath } from "../../net/places";
  import NameSheet from "../../ui/NameSheet.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import Confetti from "../Confetti.svelte";
  import ListSummary from "../ListSummary.svelte";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import { hasWon, isMatchOver } from "../room";
  import SkippedWord from "../SkippedWord.svelte";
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
  const wantsName = $derived(wantsNickname || (room && player.isNamedAnew && player.identity?.id));
  const listFinished = $derived(
    room?.hold === "finished" && !isMatchOver(room) && status !== "banned" && status !== "gone",
  );
  const me = new Fetched(
    async () => (wantsName ? fetchMe(placeInPath(), !!wantsNickname) : undefined),
    {
      after: () => `${wantsName}/${wantsNickname}`,
      sharedAs: `wordle/${roomId}/me`,
    },
  );
  // The sheet stays off a running clock, and a match asks for names in its lobby and at its podium.
  const mayAsk = $derived(
    room?.state !== "voting" && !room?.match?.games && !(room?.match && room.hold === "lobby"),
  );
  const lacksNickname = $derived(wantsNickname && me.value && !me.value.nickname);
  let wasAsked = false;
  /** A secret ballot is revealed after its last row, until the next game or the list's summary. */
  const gameToReveal = $derived.by(() => {
    const { isRevealing, showsLastWord } = player.live;
    const isDue = room?.isSecret && room.ending && !isRevealing;
    return isDue && (room.hold !== "finished" || showsLastWord) ? room.game : undefined;
  });
  const isRevealDue = $derived(room?.isSecret && player.live.showsLastWord);
  let revealed: number | undefined;

  $effect(() => {
    player.nickname = (wantsNickname && me.value?.nickname) || undefined;
    player.givenName = me.value?.name;
  });

  $effect(() => {
    if (!lacksNickname || !mayAsk || wasAsked) return;
    wasAsked = true;
    extras.open("nickname");
    return () => extras.sheet === "nickname" && extras.close();
  });

  $effect(() => {
    if (!gameToReveal || gameToReveal === revealed) return;
    revealed = gameToReveal;
    untrack(() => (extras.sheet ??= "recap"));
    return () => extras.sheet === "recap" && extras.close();
  });

  $effect(() => {
    if (!listFinished || isRevealDue) return;
    const timer = setTimeout(() => (extras.sheet ??= "summary"), SUMMARY_DELAY_MS);
    return () => {
      clearTimeout(timer);
      if (extras.sheet === "summary") extras.close();
    };
  });
</script>

<Sounds live={player.live} />
{#if room}<SkippedWord {room} />{/if}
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
  <Sheet title={t("That’s the whole list!")} onclose={extras.close}>
    <OwnWords place={placeInPath()} version={room.revision} crowd={room.players} />
    <ListSummary id={roomId} {room} />
    <a class="button" href="/wordle/{roomId}/history">{t("See every game")}</a>
  </Sheet>
{/if}
