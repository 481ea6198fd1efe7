// Makes pictures from a text or an image file, on a canvas. Errors have messages for the player.

import { t } from "../../ui/text";
import { backgroundOf, inInks, scaled, WHITE, withoutBackground, withoutSpecks } from "./image";
import { largestSize, LINE_HEIGHT, linesOf, SMALLEST_SIZE } from "./lines";
import { MAX_SIDE, placedAt, trimmed, type Picture } from "./stencil";

const MAX_MEGABYTES = 30;
/** An image is read at up to this size, which gives each cell 16 pixels or more to choose from. */
const READ_SIDE = 4 * MAX_SIDE;
const IMAGE_SIDES = { least: 8, small: 24, usual: 48 };
const USUAL_TEXT_SIZE = 20;
/** Letters are thickened by this many cells, and spaced so that they still stand apart. */
const THICKENING = 0.4;
const SPACING = 1;

export interface Choices {
  size: number;
  /** Undefined if the picture has no plain background to leave out. */
  hasBackground?: boolean;
}

/** Something that can be made into a picture at any size from `least` to `most`. */
export interface Source {
  least: number;
  most: number;
  usual: Choices;
  /** Returns undefined if nothing would show. */
  draw(choices: Choices): Picture | undefined;
}

const blankCanvas = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  })!;

const cropped = (picture: Picture) => trimmed(placedAt(picture, [0, 0]));

export async function fromImage(file: File): Promise<Source> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(t("That file is too large. The most is {most} MB.", { most: MAX_MEGABYTES }));
  // Unlike createImageBitmap, an element also reads SVG.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  let read: Picture;
  try {
    await image.decode();
    const longer = Math.max(image.width, image.height);
    const scale = file.type === "image/svg+xml" || longer > READ_SIDE ? READ_SIDE / longer : 1;
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const context = blankCanvas(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    read = inInks(context.getImageData(0, 0, width, height));
  } catch (cause) {
    throw new Error(t("This browser can’t read that file as an image. Try a PNG or a JPEG."), {
      cause,
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const whole = cropped(read);
  if (!whole) throw new Error(t("That image is empty."));
  const background = backgroundOf(read);
  const subject = cropped(withoutBackground(read, background))!;
  const hasBackground = background ? background !== WHITE : undefined;
  const shown = hasBackground === false ? subject : whole;
  const side = Math.max(shown.width, shown.height);
  // Pixel art keeps its pixels, with a whole number of cells to each.
  const size = side > MAX_SIDE ? IMAGE_SIDES.usual : side * Math.ceil(IMAGE_SIDES.small / side);
  return {
    least: IMAGE_SIDES.least,
    most: MAX_SIDE,
    usual: { size, hasBackground },
    draw: ({ size, hasBackground }) =>
      cropped(withoutSpecks(scaled(hasBackground === false ? subject : whole, size))),
  };
}

/** Letters that the page's font lacks come from the system's, so any alphabet can be written. */
export function fromText(text: string, ink: number): Source {
  const side = 2 * MAX_SIDE;
  const context = blankCanvas(side, side);
  const { fontFamily } = getComputedStyle(document.body);
  const lettersOf = (line: string) => line.normalize().match(/\P{M}\p{M}*/gu) ?? [];
  const advance = (letter: string) => Math.round(context.measureText(letter).width) + SPACING;

  function measure(line: string, size: number): number {
    context.font = `700 ${size}px ${fontFamily}`;
    return lettersOf(line).reduce((width, letter) => width + advance(letter), 0);
  }

  function draw({ size }: Choices): Picture | undefined {
    context.clearRect(0, 0, side, side);
    context.lineWidth = THICKENING;
    linesOf(text, size, measure)!.forEach((line, n) => {
      const y = Math.round((n + 1.5) * size * LINE_HEIGHT);
      let x = Math.round((side - measure(line, size)) / 2);
      for (const letter of lettersOf(line)) {
        context.fillText(letter, x, y);
        context.strokeText(letter, x, y);
        x += advance(letter);
      }
    });
    const { data } = context.getImageData(0, 0, side, side);
    const inks = new Uint8Array(side * side).map((_, n) => (data[4 * n + 3]! < 128 ? 0 : ink));
    const picture = cropped({ width: side, height: side, inks });
    // Accents and tails can reach past the lines' own room.
    const isTooLarge = picture && Math.max(picture.width, picture.height) > MAX_SIDE;
    return isTooLarge ? scaled(picture, MAX_SIDE) : picture;
  }

  const most = largestSize(text, measure);
  if (!most) throw new Error(t("That doesn’t fit. Try fewer words, or shorter ones."));
  return { least: SMALLEST_SIZE, most, usual: { size: Math.min(most, USUAL_TEXT_SIZE) }, draw };
}
