import { boxAround, cellBox, sameCell } from "../box";
import type { Tool } from "../map/input";
import { cellAt, PLAYABLE, READABLE, type Point } from "../map/view";
import { cellsOf } from "../paths";
import type { Play } from "./play.svelte";
import type { Tutorial } from "./tutorial.svelte";
import { dragged, grabbed, indexIn, isOnLetter } from "./trace";

/** A mouse traces from this near a letter's middle, and pans from the gaps between letters. */
const MOUSE_RADIUS = 0.42;
/** Ribbons can be tapped from further away than letters. */
const RIBBONS_PLAYABLE = 6;
const ZOOM_PER_TAP = 6;

/**
 * Tracing with a pointer. A mouse draws from any free letter. A finger draws from a letter that it
 * has tapped or is holding, or that starts the lesson's word, so that a swipe anywhere else moves
 * the map.
 */
export function tracingTool(play: Play, tutorial: Tutorial): Tool {
  const { camera } = play;

  function wouldTrace(at: Point, finger: boolean, held: boolean): boolean {
    if (camera.view.scale < PLAYABLE || !play.world.grid) return false;
    if (indexIn(play.trace, cellAt(at)) >= 0) return true;
    const isMeant = finger ? held || tutorial.startsAt(cellAt(at)) : isOnLetter(at, MOUSE_RADIUS);
    return isMeant && play.isFree(cellAt(at));
  }

  return {
    tap(at, finger) {
      const { scale } = camera.view;
      const cell = cellAt(at);
      play.cursor = undefined;
      if (scale >= PLAYABLE || (scale >= RIBBONS_PLAYABLE && play.pathAt(cell))) {
        play.choose(cell);
        if (finger)
          void camera.reveal(play.picked ? boxAround(cellsOf(play.picked)) : cellBox(cell));
      } else {
        camera.flyTo({ ...at, scale: Math.min(READABLE, scale * ZOOM_PER_TAP) });
      }
    },

    stroke(from, { finger, held }) {
      if (!wouldTrace(from, finger, held)) return;
      const before = play.trace;
      let last = from;
      play.cursor = undefined;
      play.setTrace(grabbed(before, cellAt(from)));
      return {
        move(to) {
          // A key can claim or clear the trace under a pointer that is still down.
          if (play.trace.length) play.setTrace(dragged(play.trace, last, to, play.isFree));
          last = to;
        },
        end() {},
        cancel: () => play.setTrace(before),
      };
    },

    aim(at, finger) {
      const cell = at && wouldTrace(at, finger, true) ? cellAt(at) : undefined;
      if (cell && play.aim && sameCell(cell, play.aim.cell)) return;
      play.aim = cell && { cell, finger };
      if (cell && finger && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(8);
    },
  };
}
