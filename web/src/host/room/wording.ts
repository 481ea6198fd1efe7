import { count } from "../../ui/format";
import type { Room } from "../../wordle/room";
import { progress } from "../../wordle/wording";
import type { RoomView } from "./room-host";

/** The few words that go beside a room's title. */
export function factsOf(room: Room): string[] {
  const { game, info, players } = room;
  const facts = [progress(room) || `Game ${game}`];
  if (info.hardMode) facts.unshift("Hard mode");
  // Chat users are not counted as players, so a busy stream could otherwise show "0 players".
  if (!info.channel) facts.push(count(players, "player"));
  return facts;
}

/** Whether the room has a Twitch channel whose votes are not arriving. */
export const isChatDown = (view?: RoomView): boolean =>
  !!view && view.chat_status !== "off" && view.chat_status !== "connected";

export function describeChat({ chat_status, settings }: RoomView): string {
  const channel = settings.twitch_channel;
  return {
    off: "Connect a channel, and its chat votes too. No Twitch login is needed.",
    connecting: `Connecting to ${channel}’s chat… Its votes do not count yet.`,
    connected: `Connected to ${channel}’s chat.`,
    not_found: `Twitch has not answered for “${channel}”. Check the spelling.`,
    refused: "Twitch refused the connection. Ask this server’s operator to check its Twitch login.",
    unreachable:
      "The server cannot reach Twitch, and keeps trying. Check its internet connection, firewall and proxy.",
  }[chat_status];
}
