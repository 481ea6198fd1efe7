// Saves a time-lapse as a GIF. Browsers' video encoders need https, or record only in real time.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { Film, secondsFor, type Stills } from "./film";

const FRAME_MS = 100;
/** Messengers show the first frame as a preview, so it is a glimpse of the finished picture. */
const COVER_MS = 500;
const ENDING_MS = 2000;
const UNCHANGED = 255;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** Writes a frame at each step, and yields the share that is done. */
export function* encodeGif(stills: Stills): Generator<number, Blob> {
  const { width, height, empty } = stills;
  const total = stills.words.shapes.length;
  const film = new Film(stills);
  film.seek(total);
  const both = new Uint32Array(2 * empty.length);
  both.set(empty);
  both.set(film.pixels, empty.length);
  const colours = quantize(new Uint8Array(both.buffer), UNCHANGED);
  // The table is filled up, so that it has an entry for UNCHANGED.
  const palette = Array.from({ length: 256 }, (_, n) => colours[n] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  // No pixel of a film is 0, which would be transparent, so the first frame is written whole.
  const before = new Uint32Array(empty.length);
  const changed = new Uint32Array(empty.length);
  const indexes = new Uint8Array(empty.length);
  function write(count: number, delay: number, isFirst = false) {
    film.seek(count);
    const { pixels } = film;
    let size = 0;
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) changed[size++] = at;
    const places = changed.subarray(0, size);
    const found = applyPalette(new Uint8Array(places.map((at) => pixels[at]!).buffer), colours);
    indexes.fill(UNCHANGED);
    places.forEach((at, n) => (indexes[at] = found[n]!));
    before.set(pixels);
    gif.writeFrame(indexes, width, height, {
      palette: isFirst ? palette : undefined,
      delay,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  write(total, COVER_MS, true);
  const ms = 1000 * secondsFor(total);
  const steps = Math.min(total, Math.round(ms / FRAME_MS));
  for (let step = 0; step <= steps; step++) {
    yield step / (steps + 1);
    write(Math.round((total * step) / steps), step < steps ? ms / steps : ENDING_MS);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
