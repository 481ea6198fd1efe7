import { tick } from "svelte";
import { prefersStillness } from "../../ui/motion";
import type { Box } from "../box";
import { Signal } from "../signal";
import { flight, glide, slide, zoom, type Motion } from "./motions";
import * as views from "./view";
import type { Point, View } from "./view";

/** A point to look at, in cells. Without a scale, the zoom stays as it is. */
export interface Viewpoint extends Point {
  scale?: number;
}

/** The canvas has at most the pixels of a 4K screen, which also suits iOS. */
const MAX_PIXELS = 3840 * 2160;

const SETTLE_MS = 40;
const NOTICEABLE_PIXELS = 3;

/** The position and zoom of a map's view. Its fields are reactive. */
export class Camera {
  view: View;
  /** Canvas pixels to a CSS pixel. */
  ratio = $state(1);
  /** Where the present zoom or flight will end. */
  goal = $state.raw<View>();
  zooming = $state(false);
  /** Emits as each flight starts. */
  readonly flights = new Signal();
  /** An element that covers the part of the map that the page's controls leave clear. */
  clearing?: HTMLElement;
  /** Where the player's dragging has moved the view since the last frame. */
  private followed?: View;
  private playing = false;
  private frame = 0;
  /** Pixels moved in the last frame. */
  private speed = 0;

  constructor({ x, y, scale = views.READABLE }: Viewpoint = { x: 0, y: 0 }) {
    this.view = $state.raw(views.limited({ x, y, scale, width: 0, height: 0 }));
  }

  get middle(): Point {
    return { x: this.view.width / 2, y: this.view.height / 2 };
  }

  /** The part of the screen that no control covers, in pixels. */
  get clearArea(): Box {
    return this.clearing?.getBoundingClientRect() ?? { ...this.view, x: 0, y: 0 };
  }

  /** Whether it is moving by itself, and fast enough to notice. */
  get moving(): boolean {
    return this.speed > NOTICEABLE_PIXELS;
  }

  resize(width: number, height: number, deviceRatio: number): void {
    const view = this.destination;
    this.stop();
    this.ratio = Math.min(deviceRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    this.view = { ...view, width, height };
    this.jumpTo(view);
  }

  jumpTo(viewpoint: Viewpoint): void {
    this.stop();
    this.view = this.viewOf(viewpoint);
  }

  flyTo(viewpoint: Viewpoint): void {
    this.play(flight(this.latest, this.viewOf(viewpoint)));
    this.flights.emit();
  }

  /** Flies to where a box fills most of the screen, clear of any card that is about to open. */
  async flyToBox(box: Box): Promise<void> {
    await tick();
    this.flyTo(views.framing(this.view, box, this.clearArea));
  }

  /** Moves just enough to keep a box clear of the controls, and of any card that is about to open. */
  async reveal(box: Box): Promise<void> {
    await tick();
    const view = views.revealing(this.destination, box, this.clearArea);
    if (view === this.destination) return;
    const motion = view.scale === this.latest.scale ? slide : flight;
    this.play(motion(this.latest, this.viewOf(view)));
  }

  /** Pans smoothly, on top of any such pan under way. */
  nudge(dx: number, dy: number): void {
    this.play(slide(this.latest, views.panned(this.destination, dx, dy)));
  }

  panBy(dx: number, dy: number): void {
    this.follow(views.panned(this.latest, dx, dy));
  }

  /** Zooms at once, as under two fingers. Follow it with `settle` to come to rest. */
  stretch(factor: number, about: Point): void {
    this.follow(views.zoomed(this.latest, this.latest.scale * factor, about));
    this.zooming = true;
  }

  /** Eases to the nearest crisp scale. */
  settle(about: Point): void {
    const scale = views.crisp(this.latest.scale, this.ratio);
    if (scale === this.latest.scale) this.stop();
    else this.play(zoom(this.latest, scale, about, SETTLE_MS));
  }

  /** Zooms smoothly, on top of any zoom under way. */
  zoomBy(factor: number, about = this.middle): void {
    this.play(zoom(this.latest, views.crisp(this.destination.scale * factor, this.ratio), about));
  }

  /** Keeps moving and slows to a stop, from a speed in pixels a millisecond. */
  fling(speed: Point): void {
    if (prefersStillness()) return;
    this.play(glide(this.latest, speed));
    // No goal is set, because chunks are needed all along the way.
    this.goal = undefined;
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.view = this.latest;
    this.goal = this.followed = undefined;
    this.speed = 0;
    this.zooming = this.playing = false;
  }

  private get latest(): View {
    return this.followed ?? this.view;
  }

  private get destination(): View {
    return this.goal ?? this.latest;
  }

  private viewOf({ x, y, scale = this.destination.scale }: Viewpoint): View {
    return views.limited({ ...this.view, x, y, scale: views.crisp(scale, this.ratio) });
  }

  /** However many events come in a frame, the view changes once. */
  private follow(view: View): void {
    if (this.playing) this.stop();
    if (!this.followed) {
      this.frame = requestAnimationFrame(() => {
        [this.view, this.followed] = [this.latest, undefined];
      });
    }
    this.followed = view;
  }

  private play(motion: Motion): void {
    const { zooming } = this;
    this.stop();
    const began = performance.now();
    const goal = motion.at(motion.ms);
    [this.goal, this.zooming, this.playing] = [goal, zooming, true];
    const ms = prefersStillness() ? 0 : motion.ms;
    const step = (now: number) => {
      // A frame's time is that of its start, which may be before `began`.
      const elapsed = Math.max(now - began, 0) + 8;
      if (elapsed >= ms) {
        this.view = goal;
        return this.stop();
      }
      const { x, y } = this.view;
      this.view = motion.at(elapsed);
      this.speed = Math.hypot(this.view.x - x, this.view.y - y) * this.view.scale;
      this.zooming = this.view.scale !== goal.scale;
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
  }
}
