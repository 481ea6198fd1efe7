import { cellsOf, shownInk, upright, type Path } from "../paths";
import { INK_COUNT, inkColour, isDark, mix, ON_RIBBON } from "./palette";
import type { Context } from "./surface";

/** Sizes are fractions of a cell. A ribbon stays within its own cells, so tiles need no overlap. */
export const RIBBON_WIDTH = 0.8;
export const START_RADIUS = 0.325;
/** The darker edge under a ribbon, like that under the site's buttons. */
export const LIP = 0.06;
const MAX_LINES = 4096;

const [BLACK, WHITE] = [inkColour(1), inkColour(2)];

export const lipColour = (colour: string): string =>
  colour === BLACK ? "#6a6080" : mix(colour, ON_RIBBON, 0.38);

/** Black and white are each near one theme's paper, so their lip goes all the way round. */
export const lipStroke = (colour: string): { width: number; drop: number } =>
  colour === BLACK || colour === WHITE
    ? { width: RIBBON_WIDTH + LIP, drop: LIP / 4 }
    : { width: RIBBON_WIDTH, drop: LIP };

/** It differs from the ribbon, and the same letter can be read on both. */
export function startColour(colour: string): string {
  if (colour === BLACK || colour === WHITE) return mix(colour, "#8d82a6", 0.4);
  return isDark(colour) ? mix(colour, BLACK, 0.5) : mix(colour, WHITE, 0.72);
}

const STYLES = Array.from({ length: INK_COUNT }, (_, n) => inkColour(n + 1)).map((body) => ({
  body,
  lip: { colour: lipColour(body), ...lipStroke(body) },
  start: startColour(body),
}));
const COSINES = [1, 0, -1, 0];

const lines = new Map<number, Path2D>();

/** A shape's centre line. Its four rotations share one. */
function centreLine(shape: number): Path2D {
  let line = lines.get(shape);
  if (!line) {
    if (lines.size >= MAX_LINES) lines.clear();
    lines.set(shape, (line = new Path2D()));
    const cells = cellsOf({ x: 0, y: 0, shape });
    for (const [n, [x, y]] of cells.entries()) {
      const [before, after] = [cells[n - 1], cells[n + 1]];
      // A point in a straight run would only add a join to compute.
      if (!before || !after || (before[0] !== after[0] && before[1] !== after[1]))
        line.lineTo(x, y);
    }
  }
  return line;
}

/** Draws a path at `px` to a cell. `colour` takes the place of its ink's own. */
export function drawRibbon(context: Context, path: Path, px: number, colour?: string): void {
  const { body, lip, start } = STYLES[shownInk(path) - 1]!;
  const [shape, turns] = upright(path.shape);
  const line = centreLine(shape);
  const cos = COSINES[turns]! * px;
  const sin = COSINES[(turns + 3) & 3]! * px;
  const stroke = (style: string, width: number, drop: number) => {
    context.setTransform(cos, sin, -sin, cos, (path.x + 0.5) * px, (path.y + 0.5 + drop) * px);
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke(line);
  };
  // At small sizes, gaps and edges would only blur the colours.
  const plain = px < 4;
  context.lineCap = context.lineJoin = "round";
  if (px >= 10) stroke(lip.colour, lip.width, lip.drop);
  stroke(colour ?? body, plain ? 1 : RIBBON_WIDTH, 0);
  if (!plain) {
    context.fillStyle = start;
    context.beginPath();
    context.arc(0, 0, px < 10 ? 0.22 : START_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }
  context.resetTransform();
}
