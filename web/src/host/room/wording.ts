import { t } from "../../ui/text";
import type { Room } from "../../wordle/room";
import { progress } from "../../wordle/wording";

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
