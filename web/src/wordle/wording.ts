import { count, number } from "../ui/format";
import { spell } from "./marks";
import { MAX_ROWS, type Row } from "./messages";
import { wasSkipped, type Room } from "./room";

const CHEERS = ["Unbelievable!", "Brilliant crowd!", "What a team!", "Got it!", "Got it!", "Phew!"];

export const titleOf = (title?: string): string => title || "Crowd Wordle";

/** A row's final count, which may differ from the last that was seen while the vote was open. */
export const howItWon = ({ word, votes, total }: Row): string =>
  `${word.toUpperCase()} won with ${number(votes)} of ${count(total, "vote")}.`;

/** Describes the room's state in a few words, and then in a sentence. */
export function headline(room: Room): [string, string] {
  const guess = room.rows.length + 1;
  const which = guess === MAX_ROWS ? "the last guess" : `guess ${guess} of ${MAX_ROWS}`;
  if (room.ending) {
    const answer = `The word was ${room.ending.answer.toUpperCase()}.`;
    if (room.state === "lost") return [wasSkipped(room) ? "Skipped" : "It got away", answer];
    return [CHEERS[guess - 2]!, `Solved in ${guess - 1} of ${MAX_ROWS}. ${answer}`];
  }
  if (room.hold === "lobby") return ["Get ready", "Your host will start the game."];
  if (room.hold === "paused") return ["Paused", "The host has paused the game."];
  if (room.hold === "chat") return ["Waiting for chat", "Twitch viewers are a few seconds behind."];
  if (room.info.instant) return [`Make ${which}`, "Each word is played at once."];
  const last = room.rows.at(-1);
  if (last) return [`Vote for ${which}`, howItWon(last)];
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
  if (room.ending ? !before.ending : room.hold !== before.hold) {
    lines.push(headline(room).join(": "));
  } else if (room.state === "voting" && before.state !== "voting" && !room.info.instant) {
    lines.push(`${Math.round(room.timer.left / 1000)} seconds to vote.`);
  }
  if (room.info.clue && room.info.clue !== before.info.clue) lines.push(`Clue: ${room.info.clue}`);
  return lines;
}
