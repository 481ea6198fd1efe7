import { teamOf } from "../../match/teams";
import type { BoardRibbon } from "../board/Board.svelte";
import { cellsOfWord } from "../board/letters";
import { RIBBON_COLOURS } from "../render/palette";
import type { MatchBoard } from "../replies";

type Someone = MatchBoard["players"][number];

/** A player has their team's colour, or else one that nobody else on their board has. A viewer’s follows from their name. */
export function colourOf(board: MatchBoard, someone?: Someone): string {
  const seat = board.players.findIndex((player) => player.name === someone?.name);
  const number =
    seat < 0 ? [...(someone?.name ?? "")].reduce((sum, c) => sum + c.charCodeAt(0), 0) : seat;
  return teamOf(someone?.team)?.colour ?? RIBBON_COLOURS[number % RIBBON_COLOURS.length]!;
}

/** A player's own words are outlined. */
export const ribbonsOf = (
  board: MatchBoard,
  isMine?: (finder: Someone) => boolean,
): BoardRibbon[] =>
  board.finds.map((find) => ({
    cells: cellsOfWord(find),
    colour: colourOf(board, find),
    emblem: teamOf(find.team)?.shape,
    look: isMine?.(find) ? "picked" : "new",
  }));
