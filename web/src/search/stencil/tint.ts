// The colours in which a stencil shows.

import { inkColour, isDarkPaper, mix, rgb, type Rgb } from "../render/palette";

/** How far an unpainted cell goes from the paper's colour to its ink's. */
export const FAINT = 0.26;
export const STRONG = 0.75;
/** An ink whose channels are all this near the paper's cannot be seen as a tint. */
const LIKE_PAPER = 64;

/**
 * The most transparent colour that takes the paper `strength` of the way to an ink. The stencil lies
 * over the map's canvas, and this changes the letters so little that it seems to lie under them.
 */
export function tint(ink: number, paper: string, strength: number): [colour: Rgb, opacity: number] {
  const [from, to] = [rgb(paper), rgb(mix(paper, inkColour(ink), strength))];
  // Light paper is only darkened, and dark paper only lightened. The reverse would fade the letters.
  const limit = isDarkPaper(paper) ? 255 : 0;
  const needs = to.map((value, n) => Math.max(0, (value - from[n]!) / (limit - from[n]!)));
  const opacity = Math.max(...needs, 0.01);
  return [from.map((value, n) => value + ((limit - value) * needs[n]!) / opacity) as Rgb, opacity];
}

export const isLikePaper = (ink: number, paper: string): boolean =>
  rgb(inkColour(ink)).every((value, n) => Math.abs(value - rgb(paper)[n]!) < LIKE_PAPER);
