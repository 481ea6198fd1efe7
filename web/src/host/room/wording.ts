import { t } from "../../ui/text";
import type { Room } from "../../wordle/room";
import { progress } from "../../wordle/wording";
import type { RoomView } from "./room-host";

/** The few words that go beside a room's title. */
export function factsOf(room: Room): string[] {
  const { game, info, players } = room;
  const facts = [progress(room) || t("Game {game}", { game })];
  if (info.hardMode) facts.unshift(t("Hard mode"));
  // Chat users are not counted as players, so a busy stream could otherwise show "0 players".
  if (!info.channel)
    facts.push(t("{count, plural, one {# player} other {# players}}", { count: players }));
  return facts;
}

/** Whether the room has a Twitch channel whose votes are not arriving. */
export const isChatDown = (view?: RoomView): boolean =>
  !!view && view.chat_status !== "off" && view.chat_status !== "connected";

export function describeChat({ chat_status, settings }: RoomView): string {
  const channel = settings.twitch_channel;
  return {
    off: t("Connect a channel, and its chat votes too. No Twitch login is needed."),
    connecting: t("Connecting to {channel}’s chat… Its votes do not count yet.", { channel }),
    connected: t("Connected to {channel}’s chat.", { channel }),
    not_found: t("Twitch has not answered for “{channel}”. Check the spelling.", { channel }),
    refused: t(
      "Twitch refused the connection. Ask this server’s operator to check its Twitch login.",
    ),
    unreachable: t(
      "The server cannot reach Twitch, and keeps trying. Check its internet connection, firewall and proxy.",
    ),
  }[chat_status];
}
