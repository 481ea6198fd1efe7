// Smoothing stretched tiles is free on a GPU, but takes most of a frame without one. A canvas does
// not say which it has, so smoothing is rationed by how long it last took.

const RATION_MS = 12;
const FAIR_SAMPLE_PIXELS = 400_000;
const QUICK_PIXELS_PER_MS = 300_000;

/** Until it has been measured, a frame smooths only a fair sample. */
let pixelsPerMs = 0;

const isQuick = () => pixelsPerMs > QUICK_PIXELS_PER_MS;

/** How many pixels the next frame may smooth. */
export function smoothingAllowance(still: boolean): number {
  if (isQuick()) return Infinity;
  return still ? Math.max(FAIR_SAMPLE_PIXELS, pixelsPerMs * RATION_MS) : 0;
}

/** Call it within an animation frame. `draw` returns how many pixels it smoothed. */
export function timeSmoothing(draw: () => number): void {
  const began = performance.now();
  const pixels = draw();
  if (pixels < FAIR_SAMPLE_PIXELS) return;
  // A canvas does its work as the frame ends, which is before any timer.
  setTimeout(() => {
    if (!isQuick()) pixelsPerMs = pixels / (performance.now() - began);
  });
}
