import { cellsOf, upright, type Path } from "../paths";
import { mix, ON_RIBBON, RIBBON_COLOURS } from "./palette";
import type { Context } from "./surface";

/** Sizes are fractions of a cell. A ribbon stays within its own cells, so tiles need no overlap. */
export const RIBBON_WIDTH = 0.8;
export const START_RADIUS = 0.325;
/** The darker edge under a ribbon, like that under the site's buttons. */
export const LIP = 0.06;
const MAX_LINES = 4096;

export const lipColour = (colour: string): string => mix(colour, ON_RIBBON, 0.38);
export const startColour = (colour: string): string => mix(colour, "#ffffff", 0.72);

const TINTS = RIBBON_COLOURS.map((body) => ({
  body,
  lip: lipColour(body),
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

/** Draws a path at `px` to a cell, in `RIBBON_COLOURS[tint]`. */
export function drawRibbon(context: Context, path: Path, tint: number, px: number): void {
  const { body, lip, start } = TINTS[tint]!;
  const [shape, turns] = upright(path.shape);
  const line = centreLine(shape);
  const cos = COSINES[turns]! * px;
  const sin = COSINES[(turns + 3) & 3]! * px;
  const stroke = (colour: string, drop: number) => {
    context.setTransform(cos, sin, -sin, cos, (path.x + 0.5) * px, (path.y + 0.5 + drop) * px);
    context.strokeStyle = colour;
    context.stroke(line);
  };
  // At small sizes, gaps and edges would only blur the colours.
  const plain = px < 4;
  context.lineWidth = plain ? 1 : RIBBON_WIDTH;
  context.lineCap = context.lineJoin = "round";
  if (px >= 10) stroke(lip, LIP);
  stroke(body, 0);
  if (!plain) {
    context.fillStyle = start;
    context.beginPath();
    context.arc(0, 0, px < 10 ? 0.22 : START_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }
  context.resetTransform();
}
