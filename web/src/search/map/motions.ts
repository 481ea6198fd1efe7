// The camera's own movements, as pure functions of the milliseconds since they began.

import { clamp } from "../box";
import { limited, panned, zoomed, type Point, type View } from "./view";

export interface Motion {
  ms: number;
  at(elapsed: number): View;
}

const GLIDE_DECAY_MS = 280;
/** Pixels a millisecond. */
const RESTING_SPEED = 0.02;
const STEP_MS = 160;

const easeOut = (t: number) => 1 - (1 - t) ** 3;
const easeInOut = (t: number) => t * t * (3 - 2 * t);

/** Coasts to a stop from a speed in pixels a millisecond. */
export function glide(from: View, speed: Point): Motion {
  const ms = GLIDE_DECAY_MS * Math.log(Math.max(1, Math.hypot(speed.x, speed.y) / RESTING_SPEED));
  return {
    ms,
    at(elapsed) {
      const travel = GLIDE_DECAY_MS * (1 - Math.exp(-elapsed / GLIDE_DECAY_MS));
      return panned(from, speed.x * travel, speed.y * travel);
    },
  };
}

/** A short pan that starts at full speed, so that several in a row look like one movement. */
export function slide(from: View, to: View): Motion {
  return {
    ms: STEP_MS,
    at(elapsed) {
      const left = 1 - easeOut(elapsed / STEP_MS);
      return { ...to, x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
    },
  };
}

export function zoom(from: View, scale: number, about: Point, ms = STEP_MS): Motion {
  return {
    ms,
    at: (elapsed) =>
      zoomed(from, scale * (from.scale / scale) ** (1 - easeOut(elapsed / ms)), about),
  };
}

/**
 * Rises until both ends are in sight, crosses, and comes down: the path of van Wijk and Nuij,
 * "Smooth and efficient zooming and panning" (2003), with their rho² at 2.
 */
export function flight(from: View, to: View): Motion {
  const screen = Math.max(from.width, from.height, 1);
  const [w0, w1] = [screen / from.scale, screen / to.scale];
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  // A short flight looks calmer without zooming out.
  const isHop = distance < Math.max(w0, w1) / 3;
  const end = (w: number, sign: number) =>
    -Math.asinh((w1 ** 2 - w0 ** 2 + sign * 4 * distance ** 2) / (4 * w * distance));
  const [r0, r1] = isHop ? [0, Math.abs(Math.log(w1 / w0))] : [end(w0, 1), end(w1, -1)];
  const ms = clamp(280 + 260 * (r1 - r0), 280, 2400);

  function along(t: number): [share: number, width: number] {
    if (isHop) {
      const width = w0 * (w1 / w0) ** t;
      return [Math.abs(w1 / w0 - 1) < 0.01 ? t : (width - w0) / (w1 - w0), width];
    }
    const r = r0 + (r1 - r0) * t;
    // The paper's cosh(r0) tanh(r) - sinh(r0), in a form that stays exact over billions of cells.
    const crossed = Math.sinh(r - r0) / Math.cosh(r);
    return [(w0 * crossed) / (2 * distance), (w0 * Math.cosh(r0)) / Math.cosh(r)];
  }

  return {
    ms,
    at(elapsed) {
      if (elapsed >= ms) return to;
      const [share, width] = along(easeInOut(elapsed / ms));
      const x = from.x + (to.x - from.x) * share;
      const y = from.y + (to.y - from.y) * share;
      return limited({
        ...to,
        x,
        y,
        scale: from.scale === to.scale && isHop ? to.scale : screen / width,
      });
    },
  };
}
