import { teamOf } from "../../match/teams";
import type { BoardRibbon } from "../board/Board.svelte";
import { cellsOfWord } from "../board/letters";
import { RIBBON_COLOURS } from "../render/palette";
import type { MatchBoard } from "../replies";

type Someone = MatchBoard["players"][number];

/** A player has their team's colour, or else one that nobody else on their board has. */
export function colourOf(board: MatchBoard, someone?: Someone): string {
  const seat = board.players.findIndex((player) => player.name === someone?.name);
  return teamOf(someone?.team)?.colour ?? RIBBON_COLOURS.at(seat)!;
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
