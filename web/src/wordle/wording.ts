import { teamOf } from "../match/teams";
import { count, number } from "../ui/format";
import { spell } from "./marks";
import { MAX_ROWS, type Row } from "./messages";
import {
  closesAtOnce,
  hasWon,
  isDecided,
  mostRows,
  teamBoards,
  wasSkipped,
  type Room,
} from "./room";

const CHEERS = ["Unbelievable!", "Brilliant crowd!", "What a team!", "Got it!", "Got it!", "Phew!"];

export const titleOf = (title?: string): string => title || "Crowd Wordle";

export const teamName = (team: number): string => teamOf(team)!.name;

/** A row's final count, which may differ from the last that was seen while the vote was open. */
export const howItWon = ({ word, votes, total }: Row): string =>
  total === 1
    ? `${word.toUpperCase()} was the only vote.`
    : `${word.toUpperCase()} won with ${number(votes)} of ${count(total, "vote")}.`;

/** Says how far a match or a list has come, as in "Word 2 of 5". It is empty in endless play. */
export function progress({ match, info }: Room): string {
  const [word, words] = match?.games
    ? [match.game, match.games]
    : [info.wordsUsed + 1, info.wordsListed];
  return words ? `Word ${word} of ${words}` : "";
}

/** The headline of a game that some team has won. */
function teamResult(room: Room, answer: string): [string, string] | undefined {
  const winners = teamBoards(room).filter(({ won }) => won);
  if (!winners[0]) return;
  const names = winners.map(({ team }) => teamName(team)).join(" and ");
  const rows = `in ${count(winners[0].marks.length, "row")}. ${answer}`;
  const isShared = winners.length > 1;
  if (room.match?.team && hasWon(room)) {
    return [isShared ? "You share the word!" : "Your team wins it!", `Solved ${rows}`];
  }
  if (room.match?.team && room.state === "won") return ["Pipped!", `${names} had it ${rows}`];
  return isShared
    ? ["A shared word", `${names} had it ${rows}`]
    : [`${names} got it`, `Solved ${rows}`];
}

/** Describes the room's state in a few words, and then in a sentence. */
export function headline(room: Room): [string, string] {
  const guess = (room.match?.team ? room.rows.length : mostRows(room)) + 1;
  const which =
    mostRows(room) + 1 === MAX_ROWS ? "the last guess" : `guess ${guess} of ${MAX_ROWS}`;
  if (room.ending) {
    const answer = `The word was ${room.ending.answer.toUpperCase()}.`;
    const result = teamResult(room, answer);
    if (result) return result;
    if (room.state === "lost") return [wasSkipped(room) ? "Skipped" : "It got away", answer];
    return [
      CHEERS[room.rows.length - 1]!,
      `Solved in ${room.rows.length} of ${MAX_ROWS}. ${answer}`,
    ];
  }
  if (room.hold === "lobby") {
    return ["Get ready", room.timer.total ? "Here we go!" : "Your host will start the game."];
  }
  if (room.hold === "paused") return ["Paused", "The host has paused the game."];
  if (room.hold === "chat") return ["Waiting for chat", "Twitch viewers are a few seconds behind."];
  if (room.info.instant) return [`Make ${which}`, "Each word is played at once."];
  if (closesAtOnce(room)) return [`Playing ${which}`, "It’s just you, so there is no wait."];
  if (room.satOut) return [`Vote for ${which}`, "Your team didn’t vote, so it played no row."];
  const last = room.rows.at(-1);
  if (last) return [`Vote for ${which}`, howItWon(last)];
  if (teamBoards(room).length) return [`Vote for ${which}`, "The fewest rows wins the word."];
  return room.state === "voting"
    ? [`Vote for ${which}`, "The top word gets played."]
    : ["Guess the word together", "Everyone votes. The top word is played."];
}

/**
 * Returns what a screen reader should say about a change. Each row is said once, and the timer
 * never.
 */
export function news(before: Room | undefined, room: Room): string[] {
  if (!before) return [];
  const isNew = before.game !== room.game;
  const heard = isNew ? 0 : before.rows.length;
  const lines = room.rows
    .slice(heard)
    .map(({ word, marks }, i) => `Guess ${heard + i + 1}, ${spell(word, marks)}.`);
  if (isNew) lines.unshift(`A new game, with ${room.length} letters.`);
  const isNews = room.ending
    ? isDecided(room) && !isDecided(before)
    : room.hold !== before.hold || (room.satOut && room.tag !== before.tag);
  if (isNews) {
    lines.push(headline(room).join(": "));
  } else if (
    room.state === "voting" &&
    before.state !== "voting" &&
    !room.info.instant &&
    !closesAtOnce(room)
  ) {
    lines.push(`${count(Math.round(room.timer.left / 1000), "second")} to vote.`);
  }
  if (room.info.clue && room.info.clue !== before.info.clue) lines.push(`Clue: ${room.info.clue}`);
  return lines;
}
