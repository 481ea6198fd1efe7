<!-- @component What a phone or a big screen shows in place of the board: lobby, countdown or podium. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Lobby from "../match/Lobby.svelte";
  import Podium from "../match/Podium.svelte";
  import StartCountdown from "../match/StartCountdown.svelte";
  import Teammates from "../match/Teammates.svelte";
  import { inWords } from "../match/wording";
  import { placeInPath } from "../net/places";
  import { t } from "../ui/text";
  import { standingsVersion, teamBoards, timeLeft, type Room } from "./room";

  interface Props {
    room: Room;
    big?: boolean;
    /** Anything else that changes when the names in the lobby may have. */
    names?: unknown;
    /** This goes under the podium. */
    children?: Snippet;
    /** This goes in the lobby, under the rules. */
    inLobby?: Snippet;
  }

  const { room, big, names, children, inLobby }: Props = $props();

  const place = placeInPath();
  const { players, info, match } = $derived(room);
  const teams = $derived(teamBoards(room).length);
</script>

{#if room.hold !== "lobby"}
  <Podium
    {place}
    {big}
    version={standingsVersion(room)}
    crowd={players}
    {children}
    next={big ? undefined : { teams: match?.teams ?? 0, nicknames: info.nicknames }}
  />
{:else if room.timer.total}
  <StartCountdown ms={timeLeft(room, performance.now())}>
    {#if teams && !big}<Teammates {place} crowd={players} />{/if}
  </StartCountdown>
{:else}
  <Lobby
    {place}
    {big}
    {teams}
    version={[match?.names_version, players, names]}
    crowd={players}
    nicknames={info.nicknames}
    hideCode={info.hideCode || info.chatOnly || info.locked}
  >
    {#if match?.games}<b>{inWords(match.games)}.</b>{/if}
    {teams
      ? t("Each team votes on its own board, and the fewest rows wins the word.")
      : t("The top vote is played, and your own scores even if it loses.")}
    {t(
      "A new letter earns 10, putting one in place 20, and the answer more the sooner you have it.",
    )}
    {@render inLobby?.()}
  </Lobby>
{/if}
