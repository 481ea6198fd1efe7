// Reduces an image to the inks. There is no dithering, since a word needs a patch of one colour.

import { MIN_LETTERS, neighbour } from "../paths";
import { INK_COUNT, inkColour, rgb, type Rgb } from "../render/palette";
import { cellOf, indexOf, patchAt, placedAt, type Picture, type Stencil } from "./stencil";

export type Pixels = Pick<ImageData, "width" | "height" | "data">;

export const WHITE = 2;
const YELLOW = 5;
const NEUTRAL_INKS = [1, WHITE, 12];
/** A colour with less chroma than this is a shade of grey. */
const NEUTRAL_CHROMA = 0.025;
/** The inks have few dark shades, so the right hue matters more than the right lightness. */
const HUE_WEIGHT = 4;
/** An image has a plain background if this much of its border is one ink. */
const PLAIN_BORDER = 0.8;

/** Converts to Björn Ottosson's Oklab, in which distances are as the eye sees them. */
function oklab(colour: Rgb): [lightness: number, a: number, b: number] {
  const [r, g, b] = colour.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  ) as Rgb;
  const l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return [
    0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s,
    0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s,
  ];
}

const SHADES = [
  ...Array.from({ length: INK_COUNT }, (_, n) => [n + 1, inkColour(n + 1)] as const),
  // A screen's purest yellow would otherwise be nearer to lime.
  [YELLOW, "#ffff00"] as const,
].map(([ink, colour]) => ({ ink, lab: oklab(rgb(colour)) }));
const NEUTRAL_SHADES = SHADES.filter(({ ink }) => NEUTRAL_INKS.includes(ink));

export function nearestInk(colour: Rgb): number {
  const [lightness, a, b] = oklab(colour);
  const distance = ({ lab }: (typeof SHADES)[number]) =>
    (lightness - lab[0]) ** 2 + HUE_WEIGHT * ((a - lab[1]) ** 2 + (b - lab[2]) ** 2);
  const shades = Math.hypot(a, b) < NEUTRAL_CHROMA ? NEUTRAL_SHADES : SHADES;
  return shades.reduce((best, shade) => (distance(shade) < distance(best) ? shade : best)).ink;
}

/** Gives each pixel its nearest ink, and none to those that are mostly transparent. */
export function inInks({ width, height, data }: Pixels): Picture {
  // Colours that agree in five bits of each channel share an answer.
  const known = new Uint8Array(1 << 15);
  const inks = new Uint8Array(width * height).map((_, n) => {
    const [r, g, b] = [data[4 * n]!, data[4 * n + 1]!, data[4 * n + 2]!];
    if (data[4 * n + 3]! < 128) return 0;
    return (known[((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3)] ||= nearestInk([r, g, b]));
  });
  return { width, height, inks };
}

function commonest(inks: number[]): number {
  const counts = new Array<number>(INK_COUNT + 1).fill(0);
  for (const ink of inks) counts[ink]!++;
  return counts.lastIndexOf(Math.max(...counts));
}

/**
 * Scales a picture so that its longer side is `side`. Each cell takes the commonest ink under it,
 * since an average would put a third colour along every edge.
 */
export function scaled(from: Picture, side: number): Picture {
  const shrink = (length: number) =>
    Math.max(1, Math.round((length * side) / Math.max(from.width, from.height)));
  const [width, height] = [shrink(from.width), shrink(from.height)];
  const span = (n: number, cells: number, pixels: number) => {
    const first = Math.floor((n * pixels) / cells);
    return [first, Math.max(first + 1, Math.floor(((n + 1) * pixels) / cells))] as const;
  };
  const inks = new Uint8Array(width * height).map((_, n) => {
    const [left, right] = span(n % width, width, from.width);
    const [top, bottom] = span(Math.floor(n / width), height, from.height);
    const under: number[] = [];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) under.push(from.inks[y * from.width + x]!);
    return commonest(under);
  });
  return { width, height, inks };
}

const copyOf = (picture: Picture): Stencil =>
  placedAt({ ...picture, inks: picture.inks.slice() }, [0, 0]);

/** Gives each patch that is too small for a word the ink that surrounds it. */
export function withoutSpecks(picture: Picture): Picture {
  const copy = copyOf(picture);
  const isSound = new Uint8Array(copy.inks.length);
  copy.inks.forEach((ink, n) => {
    if (!ink || isSound[n]) return;
    const patch = patchAt(copy, cellOf(copy, n));
    if (patch.length >= MIN_LETTERS) {
      for (const cell of patch) isSound[indexOf(copy, cell)] = 1;
      return;
    }
    const around = patch
      .flatMap((cell) => [0, 1, 2, 3].map((way) => copy.inks[indexOf(copy, neighbour(cell, way))]))
      .filter((other) => other !== undefined && other !== ink) as number[];
    if (around.length) for (const cell of patch) copy.inks[indexOf(copy, cell)] = commonest(around);
  });
  return copy;
}

const borderOf = ({ width, inks }: Picture): number[] =>
  [...inks.keys()].filter((n) => n < width || n >= inks.length - width || (n + 1) % width < 2);

/** The ink of a picture's plain background, or 0 if it has none or is nothing else. */
export function backgroundOf(picture: Picture): number {
  const border = borderOf(picture).map((n) => picture.inks[n]!);
  const ink = commonest(border);
  const isPlain = border.filter((other) => other === ink).length >= PLAIN_BORDER * border.length;
  return isPlain && picture.inks.some((other) => other && other !== ink) ? ink : 0;
}

/** Leaves out the patches of an ink that touch the border. Those that are enclosed stay. */
export function withoutBackground(picture: Picture, ink: number): Picture {
  const copy = copyOf(picture);
  for (const n of borderOf(copy))
    if (ink && copy.inks[n] === ink)
      for (const cell of patchAt(copy, cellOf(copy, n))) copy.inks[indexOf(copy, cell)] = 0;
  return copy;
}
