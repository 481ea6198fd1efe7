import { on } from "svelte/events";
import type { Camera } from "./camera.svelte";
import { Gestures, HOLD_MS, wheelReader, type Contact, type Stroke } from "./gestures";
import { toWorld, type Point } from "./view";

/** A trackpad's pinch has no end event, so it counts as ended after this long. */
const PINCH_PAUSE_MS = 40;

/** What a page does with the map's pointer. Points are in cells, with fractions. */
export interface Tool {
  tap?(at: Point, finger: boolean): void;
  /** Returns a stroke to take a drag, or nothing to let it pan. `held`: it rested first. */
  stroke?(from: Point, how: { finger: boolean; held: boolean }): Stroke | undefined;
  /** Where a mouse hovers or a finger is being held, or undefined once it no longer is. */
  aim?(at: Point | undefined, finger: boolean): void;
}

const isForOverlay = ({ target }: Event) => (target as Element).closest("button, a") !== null;

function keepFromBrowser(event: TouchEvent): void {
  if (event.cancelable && !isForOverlay(event)) event.preventDefault();
}

/** Lets pointers and wheels over an element drive a camera, until the result is called. */
export function listen(element: HTMLElement, camera: Camera, tool: () => Tool): () => void {
  const inWorld = (point: Point) => toWorld(camera.view, point);
  const gestures = new Gestures({
    tap: (at) => tool().tap?.(inWorld(at), at.finger),
    stroke(from, held) {
      const stroke = tool().stroke?.(inWorld(from), { finger: from.finger, held });
      return stroke && { ...stroke, move: (to) => stroke.move(inWorld(to)) };
    },
    pan: (dx, dy) => camera.panBy(dx, dy),
    fling: (speed) => camera.fling(speed),
    pinch: (factor, about) => camera.stretch(factor, about),
    pinched: (about) => camera.settle(about),
  });
  const readWheel = wheelReader();
  let holding: ReturnType<typeof setTimeout>;
  let resting: ReturnType<typeof setTimeout>;
  let safariScale = 1;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function contactOf(event: PointerEvent): Contact {
    return { ...pointOf(event), id: event.pointerId, time: event.timeStamp };
  }

  function stopAiming() {
    clearTimeout(holding);
    tool().aim?.(undefined, false);
  }

  function down(event: PointerEvent) {
    if (isForOverlay(event)) return;
    const press = { ...contactOf(event), finger: event.pointerType !== "mouse" };
    element.setPointerCapture(event.pointerId);
    // Pressing a moving map stops it, and does nothing else.
    const panOnly = event.button !== 0 || event.shiftKey || (press.finger && camera.moving);
    camera.stop();
    gestures.down({ ...press, panOnly });
    if (!press.finger) return;
    stopAiming();
    if (gestures.is === "pressed" && !panOnly) {
      holding = setTimeout(() => tool().aim?.(inWorld(press), true), HOLD_MS);
    }
  }

  function move(event: PointerEvent) {
    if (!gestures.is) return tool().aim?.(inWorld(pointOf(event)), false);
    // Coalesced events give the corners of a quick stroke between frames. Plain http lacks them.
    const events = gestures.is === "panning" ? [] : (event.getCoalescedEvents?.() ?? []);
    for (const each of events.length ? events : [event]) {
      gestures.move({ ...contactOf(each), id: event.pointerId }); // iOS 18.2 leaves out their ids.
    }
    if (gestures.is !== "pressed") stopAiming();
  }

  function up(event: PointerEvent) {
    stopAiming();
    gestures.up(contactOf(event), event.type === "pointercancel");
  }

  function pinch(factor: number, about: Point) {
    camera.stretch(factor, about);
    clearTimeout(resting);
    resting = setTimeout(() => camera.settle(about), PINCH_PAUSE_MS);
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    stopAiming();
    const intent = readWheel(event);
    if (intent.is === "pan") camera.panBy(intent.dx, intent.dy);
    else if (intent.is === "pinch") pinch(intent.factor, pointOf(event));
    else camera.zoomBy(intent.factor, pointOf(event));
  }

  // Safari has events of its own for a trackpad's pinch. On iOS they repeat the fingers' events.
  function safariPinch(event: Event) {
    event.preventDefault();
    const { scale } = event as Event & { scale: number };
    if (event.type === "gesturechange" && !gestures.is) {
      pinch(scale / safariScale, pointOf(event as MouseEvent));
    }
    safariScale = scale;
  }

  const stops = [
    on(element, "pointerdown", down),
    on(element, "pointermove", move),
    on(element, "pointerup", up),
    on(element, "pointercancel", up),
    on(element, "pointerleave", stopAiming),
    on(element, "wheel", wheel, { passive: false }),
    on(element, "gesturestart", safariPinch),
    on(element, "gesturechange", safariPinch),
    // Chromium would otherwise take a brisk slide for a fling, and swallow the next tap to stop it.
    on(element, "touchmove", keepFromBrowser, { passive: false }),
    // A tap's click would otherwise land on whatever card the tap has just opened there.
    on(element, "touchend", keepFromBrowser, { passive: false }),
    on(element, "contextmenu", (event) => event.preventDefault()),
  ];
  return () => {
    [holding, resting].forEach(clearTimeout);
    for (const stop of stops) stop();
  };
}
