import { teamOf } from "../match/teams";
import { list } from "../ui/format";
import { asWritten, inSentence, upper } from "../ui/spoken.svelte";
import { t } from "../ui/text";
import { spell } from "./marks";
import { MAX_ROWS, type Row } from "./messages";
import {
  answerSpelling,
  closesAtOnce,
  hasWon,
  isDecided,
  isMatchOver,
  mostRows,
  teamBoards,
  wasSkipped,
  type Room,
} from "./room";

const CHEERS = [
  t("Unbelievable!"),
  t("Brilliant crowd!"),
  t("What a team!"),
  t("Got it!"),
  t("Got it!"),
  t("Phew!"),
];

export const inVotes = (count: number): string =>
  t("{count, plural, one {# vote} other {# votes}}", { count });

export const titleOf = (title?: string): string => title || t("Crowd Wordle");

export const teamName = (team: number): string => teamOf(team)!.name;

/** A row's final count, which may differ from the last that was seen while the vote was open. */
export const howItWon = ({ word, votes, total }: Row): string =>
  total === 1
    ? t("{word} was the only vote.", { word: upper(word) })
    : t("{word} won with {votes, number} of {total, plural, one {# vote} other {# votes}}.", {
        word: upper(word),
        votes,
        total,
      });

/** Says how far a match or a list has come, as in "Word 2 of 5". It is empty in endless play. */
export function progress({ match, info }: Room): string {
  const [word, words] = match?.games
    ? [match.game, match.games]
    : [info.wordsUsed + 1, info.wordsListed];
  return words ? t("Word {word} of {words}", { word, words }) : "";
}

/** The headline of a game that some team has won. */
function teamResult(room: Room, answer: string): [string, string] | undefined {
  const winners = teamBoards(room).filter(({ won }) => won);
  if (!winners[0]) return;
  const teams = list(winners.map(({ team }) => teamName(team)));
  const rows = winners[0].marks.length;
  const solved = t("Solved in {rows, plural, one {# row} other {# rows}}. The word was {answer}.", {
    rows,
    answer,
  });
  const hadIt = t(
    "{teams} had it in {rows, plural, one {# row} other {# rows}}. The word was {answer}.",
    { teams, rows, answer },
  );
  const isShared = winners.length > 1;
  if (room.match?.team && hasWon(room)) {
    return [isShared ? t("You share the word!") : t("Your team wins it!"), solved];
  }
  if (room.match?.team && room.state === "won") return [t("Pipped!"), hadIt];
  return isShared ? [t("A shared word"), hadIt] : [t("{teams} got it", { teams }), solved];
}

/** Describes the room's state in a few words, and then in a sentence. */
export function headline(room: Room): [string, string] {
  const which = {
    guess: (room.match?.team ? room.rows.length : mostRows(room)) + 1,
    most: MAX_ROWS,
  };
  const isLast = mostRows(room) + 1 === MAX_ROWS;
  if (room.ending) {
    const answer = inSentence(asWritten(room.ending.answer, answerSpelling(room)));
    const result = teamResult(room, answer);
    if (result) return result;
    if (room.state === "lost") {
      const unplayed = isMatchOver(room) ? t("Match over") : t("Skipped");
      return [
        wasSkipped(room) ? unplayed : t("It got away"),
        t("The word was {answer}.", { answer }),
      ];
    }
    return [
      CHEERS[room.rows.length - 1]!,
      t("Solved in {rows} of {most}. The word was {answer}.", {
        rows: room.rows.length,
        most: MAX_ROWS,
        answer,
      }),
    ];
  }
  if (room.hold === "lobby") {
    return [
      t("Get ready"),
      room.timer.total ? t("Here we go!") : t("Your host will start the game."),
    ];
  }
  if (room.hold === "paused") return [t("Paused"), t("The host has paused the game.")];
  if (room.hold === "chat")
    return [t("Waiting for chat"), t("The stream’s viewers are a few seconds behind.")];
  if (room.info.instant)
    return [
      isLast ? t("Make the last guess") : t("Make guess {guess} of {most}", which),
      t("Each word is played at once."),
    ];
  if (closesAtOnce(room))
    return [
      isLast ? t("Playing the last guess") : t("Playing guess {guess} of {most}", which),
      t("It’s just you, so there is no wait."),
    ];
  const vote = isLast ? t("Vote for the last guess") : t("Vote for guess {guess} of {most}", which);
  if (room.satOut) return [vote, t("Your team didn’t vote, so it played no row.")];
  const last = room.rows.at(-1);
  if (last) return [vote, howItWon(last)];
  if (teamBoards(room).length) return [vote, t("The fewest rows wins the word.")];
  return room.state === "voting"
    ? [vote, t("The top word gets played.")]
    : [t("Guess the word together"), t("Everyone votes. The top word is played.")];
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
    .map(({ word, marks }, i) =>
      t("Guess {row}, {spelled}.", { row: heard + i + 1, spelled: spell(word, marks) }),
    );
  if (isNew) lines.unshift(t("A new word, with {length} letters.", { length: room.length }));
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
    lines.push(
      t("{seconds, plural, one {# second} other {# seconds}} to vote.", {
        seconds: Math.round(room.timer.left / 1000),
      }),
    );
  }
  if (room.info.clue && room.info.clue !== before.info.clue)
    lines.push(t("Clue: {clue}", { clue: room.info.clue }));
  return lines;
}
