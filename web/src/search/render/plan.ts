// Decides which tiles and chunks a scene needs for a camera, and in what order.

import { overlaps, type Cell } from "../box";
import { boxOf, type View } from "../map/view";
import { chunksReaching } from "../world/chunks";
import { levelFor, overviewLevel, showsLetters, slotsFor, type Level, type Slot } from "./levels";

/** How far beyond the screen things are made ready for a pan, in CSS pixels. */
const MARGIN = 120;
/** A backdrop this many times coarser lies under and around the view, so there are no holes. */
const BACKDROP = 8;
const BACKDROP_SCREENS = 3;
/**
 * Zooming in keeps the overview up to this scale, since chunks fetched sooner would soon be out of
 * view.
 */
const DIVE_SCALE = 3;

export interface CameraState {
  view: View;
  /** Canvas pixels to a CSS pixel. */
  ratio: number;
  zooming?: boolean;
  /** Where the camera will stop, if that is known. */
  goal?: View;
}

export interface Plan {
  urgent: Slot[];
  spare: Slot[];
  /** Those in view come first, and some come twice. */
  chunks: Cell[];
}

const padded = (view: View): View => ({
  ...view,
  width: view.width + 2 * MARGIN,
  height: view.height + 2 * MARGIN,
});

/** Chooses the tiles' level for a camera. `before` is the level that was last shown. */
export function levelOf({ view, ratio, zooming = false }: CameraState, before?: Level): Level {
  const isDiving = zooming && before?.overview && view.scale < DIVE_SCALE;
  return isDiving ? overviewLevel(view.scale, zooming) : levelFor(view, ratio, zooming);
}

export function plan({ view, ratio, zooming = false, goal }: CameraState, level: Level): Plan {
  const slotsOf = (of: View, changing: boolean) => slotsFor(of, levelFor(of, ratio, changing));
  const shown = slotsFor(view, level);
  const ahead = goal && zooming ? slotsOf(goal, false) : slotsFor(padded(view), level);
  // A short zoom is over before tiles for the way there would be ready.
  const isNearlyThere =
    goal &&
    zooming &&
    Math.abs(Math.log2(goal.scale / view.scale)) < 1.5 &&
    overlaps(boxOf(goal), boxOf(view));
  const share = BACKDROP_SCREENS / BACKDROP;
  const backdrop = {
    ...view,
    scale: view.scale / BACKDROP,
    width: view.width * share,
    height: view.height * share,
  };
  const watched = goal ?? view;
  return {
    urgent: isNearlyThere ? ahead : shown,
    spare: [...slotsOf(backdrop, true), ...(zooming && !goal ? [] : ahead)],
    chunks: (goal ? showsLetters(goal, false) : !level.overview)
      ? [watched, padded(watched)].flatMap((of) => chunksReaching(boxOf(of)))
      : [],
  };
}
