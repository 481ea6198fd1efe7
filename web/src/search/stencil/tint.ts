// The colours in which a stencil shows.

import { inkColour, mix, rgb, type Rgb } from "../render/palette";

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
  const needs = to.map((value, n) => {
    const change = value - from[n]!;
    return change && change / ((change > 0 ? 255 : 0) - from[n]!);
  });
  const opacity = Math.max(...needs, 0.01);
  return [to.map((value, n) => from[n]! + (value - from[n]!) / opacity) as Rgb, opacity];
}

export const isLikePaper = (ink: number, paper: string): boolean =>
  rgb(inkColour(ink)).every((value, n) => Math.abs(value - rgb(paper)[n]!) < LIKE_PAPER);
