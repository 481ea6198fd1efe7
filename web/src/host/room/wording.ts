import { count } from "../../ui/format";
import type { Room } from "../../wordle/room";

/** The few words that go beside a room's title. */
export function factsOf({ game, info, players }: Room): string[] {
  const facts = [
    info.wordsListed ? `Word ${info.wordsUsed + 1} of ${info.wordsListed}` : `Game ${game}`,
  ];
  if (info.hardMode) facts.unshift("Hard mode");
  // Chat users are not counted as players, so a busy stream could otherwise show "0 players".
  if (!info.channel) facts.push(count(players, "player"));
  return facts;
}
