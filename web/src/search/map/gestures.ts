// Decides what fingers and mice mean. It knows nothing of the DOM: times come with the events.

import { clamp } from "../box";
import type { Point } from "./view";

/** A finger that rests this long before it moves is drawing, and one that moves sooner is panning. */
export const HOLD_MS = 220;
const SLOP = { finger: 9, mouse: 4 };
/**
 * A fling's speed is measured over this last period. It is zero if the pointer had already stopped.
 */
const SPEED_WINDOW_MS = 100;
const MIN_FLING = 0.25;
const MAX_FLING = 5;

export interface Contact extends Point {
  id: number;
  time: number;
}

export interface Press extends Contact {
  finger: boolean;
  /** A press that can only pan, such as one with the right button. */
  panOnly?: boolean;
}

/** A drag that a tool handles, so that it does not move the camera. */
export interface Stroke {
  move(to: Point): void;
  end(): void;
  /** Undoes whatever the drag has changed. */
  cancel(): void;
}

export interface Handlers {
  tap(at: Press): void;
  /** A drag is starting. Returns a stroke to take it, or nothing to let it pan. */
  stroke(from: Press, held: boolean): Stroke | undefined;
  pan(dx: number, dy: number): void;
  fling(speed: Point): void;
  pinch(factor: number, about: Point): void;
  pinched(about: Point): void;
}

type State =
  | { is: "pressed"; press: Press }
  | { is: "stroking"; stroke: Stroke }
  | { is: "panning"; trail: Contact[] }
  | { is: "pinching" };

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  private state?: State;
  private pinchedAbout?: Point;

  constructor(private readonly handlers: Handlers) {}

  get is(): State["is"] | undefined {
    return this.state?.is;
  }

  down(press: Press): void {
    if (this.contacts.size === 2) return;
    this.contacts.set(press.id, press);
    if (this.state?.is === "stroking") this.state.stroke.cancel();
    this.state = this.contacts.size === 2 ? { is: "pinching" } : { is: "pressed", press };
  }

  move(contact: Contact): void {
    const last = this.contacts.get(contact.id);
    if (!last || !this.state) return;
    if (this.state.is === "pressed") {
      const { press } = this.state;
      if (distance(press, contact) < SLOP[press.finger ? "finger" : "mouse"]) return;
      const held = contact.time - press.time >= HOLD_MS;
      const stroke = press.panOnly ? undefined : this.handlers.stroke(press, held);
      this.state = stroke ? { is: "stroking", stroke } : { is: "panning", trail: [press] };
    }
    this.contacts.set(contact.id, contact);
    if (this.state.is === "stroking") {
      this.state.stroke.move(contact);
    } else if (this.state.is === "panning") {
      this.state.trail = [...recent(this.state.trail, contact.time), contact];
      this.handlers.pan(contact.x - last.x, contact.y - last.y);
    } else {
      const other = [...this.contacts.values()].find(({ id }) => id !== contact.id)!;
      this.pinchedAbout = between(contact, other);
      this.handlers.pan((contact.x - last.x) / 2, (contact.y - last.y) / 2);
      const factor = Math.max(1, distance(contact, other)) / Math.max(1, distance(last, other));
      this.handlers.pinch(factor, this.pinchedAbout);
    }
  }

  /** `cancelled` is for a pointer that the system took away. */
  up(contact: Contact, cancelled = false): void {
    const { state, pinchedAbout } = this;
    if (!this.contacts.delete(contact.id) || !state) return;
    // The finger left over from a pinch pans: it neither taps nor draws.
    this.state = this.contacts.size ? { is: "panning", trail: [] } : undefined;
    if (this.state) return;
    this.pinchedAbout = undefined;
    if (pinchedAbout) this.handlers.pinched(pinchedAbout);
    else if (state.is === "stroking") state.stroke[cancelled ? "cancel" : "end"]();
    else if (cancelled) return;
    else if (state.is === "pressed" && !state.press.panOnly) this.handlers.tap(state.press);
    else if (state.is === "panning") this.release(recent(state.trail, contact.time), contact.time);
  }

  private release(trail: Contact[], now: number): void {
    const [first, last] = [trail[0], trail.at(-1)];
    if (!first || !last || now <= first.time) return;
    const speed = distance(first, last) / (now - first.time);
    if (speed < MIN_FLING) return;
    const perPixel = Math.min(speed, MAX_FLING) / distance(first, last);
    this.handlers.fling({ x: (last.x - first.x) * perPixel, y: (last.y - first.y) * perPixel });
  }
}

const recent = (trail: Contact[], now: number) =>
  trail.filter(({ time }) => now - time <= SPEED_WINDOW_MS);

/** Events closer together than this come from one movement. */
const BURST_MS = 250;
const PIXELS_PER_LINE = 33;

type Wheel = Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "timeStamp">;

export type WheelIntent =
  { is: "pan"; dx: number; dy: number } | { is: "pinch" | "notch"; factor: number };

/**
 * Returns a reader of wheel events: a mouse's wheel zooms, and a trackpad pans and pinches.
 * Browsers do not say which is which. A trackpad starts gently or sideways, as no wheel does, and
 * reports its pinch as small steps with Ctrl held.
 */
export function wheelReader(): (event: Wheel) => WheelIntent {
  let lastTime = -Infinity;
  let trackpad = false;
  return ({ deltaX, deltaY, deltaMode, ctrlKey, timeStamp }) => {
    const dy = deltaMode ? deltaY * PIXELS_PER_LINE : deltaY;
    if (timeStamp - lastTime > BURST_MS) trackpad = Math.abs(dy) < 4;
    trackpad ||= deltaX !== 0;
    lastTime = timeStamp;
    if (ctrlKey && Math.abs(dy) < 40) return { is: "pinch", factor: Math.exp(-dy / 100) };
    if (trackpad && !ctrlKey) return { is: "pan", dx: -deltaX, dy: -dy };
    const notches = Math.sign(dy) * clamp(Math.abs(dy) / 100, 0.3, 3);
    return { is: "notch", factor: 1.4 ** -notches };
  };
}
