import { MIN_LETTERS } from "../paths";

/** The colours that depend on the theme, as CSS colours. */
export interface Palette {
  /** Null leaves the ground transparent. */
  paper: string | null;
  ink: string;
}

export type Rgb = [red: number, green: number, blue: number];

/** From 3 letters to 12. The first five, which most words have, are the site's own brights. */
export const RIBBON_COLOURS = [
  "#8fa2ff",
  "#62dfc0",
  "#ffd45e",
  "#ff9447",
  "#ff7eb0",
  "#cb8fff",
  "#58ccff",
  "#b2e04e",
  "#fa524c",
  "#cfc6dc",
];
export const ON_RIBBON = "#2a1744";

/** By ink: 1 is black, 2 white, 3 to 12 as for those lengths, 13 brown, 14 green and 15 blue. */
const INK_COLOURS = ["#08060c", "#ffffff", ...RIBBON_COLOURS, "#8a5530", "#1a8044", "#2a5bd7"];
export const INK_COUNT = INK_COLOURS.length;

export const inkColour = (ink: number): string => INK_COLOURS[ink - 1]!;

export const isDarkPaper = (paper: string): boolean => rgb(paper)[1] < 128;

/** An ink where it has no outline, as from afar. Black would vanish on dark paper, so it is charcoal. */
export const farColour = (ink: number, paper: string | null): string =>
  ink === 1 && paper && isDarkPaper(paper) ? "#4d485a" : inkColour(ink);

const DARK_COLOURS = [1, 13, 14, 15].map(inkColour);

export const isDark = (colour: string): boolean => DARK_COLOURS.includes(colour);

/** The colour of letters on a ribbon of this colour. */
export const onColour = (colour: string): string => (isDark(colour) ? "#ffffff" : ON_RIBBON);

export const onInk = (ink: number): string => onColour(inkColour(ink));

export const ribbonColour = (letters: number): string =>
  RIBBON_COLOURS[Math.max(0, letters - MIN_LETTERS)]!;

/** Parses a colour written as `#rrggbb`. */
export const rgb = (hex: string): Rgb =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Rgb;

/** Mixes two `#rrggbb` colours, going `share` of the way from the first to the second. */
export function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  const components = rgb(from).map((value, n) => Math.round(value + (target[n]! - value) * share));
  return `#${components.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** One pixel of an ImageData seen as 32-bit numbers, on a little-endian machine as all are. */
export const pixel = ([red, green, blue]: Rgb, alpha = 255): number =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

/** Lays a colour over a pixel, with an opacity from 0 to 1. */
export function over(under: number, colour: Rgb, opacity: number): number {
  const kept = ((under >>> 24) / 255) * (1 - opacity);
  const alpha = opacity + kept;
  if (!alpha) return 0;
  const red = ((under & 255) * kept + colour[0] * opacity) / alpha + 0.5;
  const green = (((under >> 8) & 255) * kept + colour[1] * opacity) / alpha + 0.5;
  const blue = (((under >> 16) & 255) * kept + colour[2] * opacity) / alpha + 0.5;
  return (red | (green << 8) | (blue << 16) | ((alpha * 255 + 0.5) << 24)) >>> 0;
}
