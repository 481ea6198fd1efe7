import { on } from "svelte/events";
import { upper } from "../../ui/spoken.svelte";
import { overlaps } from "../box";
import { boxOf } from "../map/view";
import { CHUNK } from "../world/chunks";
import type { World } from "../world/world.svelte";
import { openPainter, type AsyncPainter } from "./async-painter";
import { Compositor } from "./compositor";
import { overviewLevel, slotsFor, type Level, type Slot } from "./levels";
import { hasWordsIn } from "./overview";
import type { Palette } from "./palette";
import { patchesFor, type Patch } from "./patches";
import { levelOf, plan, type CameraState } from "./plan";
import { smoothingAllowance, timeSmoothing } from "./smoothing";
import { Tiles, type Tile } from "./tiles";

/** A view that is unchanged for this long has stopped, and has not just missed a frame of input. */
const STILL_MS = 40;
const MINIMAP_BYTES = 4e6;

export interface SceneOptions {
  palette: Palette;
  /** Never shows letters, and so watches no chunks. A world can have only one scene that does. */
  overviewOnly?: boolean;
  /** Is told whether every visible tile is in its final form. */
  onsharp?: (sharp: boolean) => void;
}

/** Keeps a canvas showing part of a world, whose grid must be known. */
export class Scene {
  private readonly painter: AsyncPainter;
  private readonly compositor: Compositor;
  private readonly tiles: Tiles;
  private readonly stops: (() => void)[];
  private cameraState?: CameraState;
  private level?: Level;
  private slots: Slot[] = [];
  private planned?: CameraState;
  private movedAt = 0;
  private justMoved = false;
  private frame = 0;
  private pumping?: ReturnType<typeof setTimeout>;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly world: World,
    private readonly options: SceneOptions,
  ) {
    const { palette, overviewOnly } = options;
    const { spec } = world.grid!;
    this.painter = openPainter({ spec, capitals: Array.from(spec.alphabet, upper), palette });
    this.compositor = new Compositor(canvas, palette);
    this.tiles = new Tiles(
      (slot) => this.paint(slot),
      (tile) => overlaps(tile, boxOf(this.cameraState!.view)) && this.drawSoon(),
      overviewOnly ? MINIMAP_BYTES : undefined,
    );
    this.stops = [
      world.chunks.changed.on((box) => this.spoil((slot) => !slot.overview && overlaps(slot, box))),
      world.overview.changed.on((name) => this.spoil((slot) => slot.name === name)),
      world.subscriptions.progressed.on(() => this.catchUp()),
      // A browser short of memory can wipe a canvas and its bitmaps.
      on(canvas, "contextrestored", () => {
        this.compositor.aim(this.cameraState!.view, this.cameraState!.ratio);
        this.spoil(() => true);
      }),
    ];
  }

  /** Whether an overview tile in view is only a stand-in, because fetching it failed. */
  get lacksWords(): boolean {
    return this.slots.some(
      ({ overview, name }) => overview && !this.world.overview.isFetched(name),
    );
  }

  /** Whether the overview has a word in view. Undefined while that depends on a missing tile. */
  get showsWords(): boolean | undefined {
    let shows: boolean | undefined = false;
    for (const slot of this.slots) {
      const bytes = this.world.overview.get(slot.name);
      if (!bytes) shows = undefined;
      else if (hasWordsIn(boxOf(this.cameraState!.view), slot, bytes)) return true;
    }
    return shows;
  }

  /** Draws at once, with whatever tiles there are. */
  show(cameraState: CameraState): void {
    const { view, ratio } = cameraState;
    if (view !== this.cameraState?.view || ratio !== this.cameraState.ratio) {
      this.compositor.aim(view, ratio);
      this.movedAt = performance.now();
      this.justMoved = true;
    }
    this.cameraState = cameraState;
    const { overviewOnly } = this.options;
    this.level = overviewOnly ? overviewLevel(view.scale) : levelOf(cameraState, this.level);
    this.slots = slotsFor(view, this.level);
    this.draw();
    this.catchUp();
  }

  close(): void {
    clearTimeout(this.pumping);
    cancelAnimationFrame(this.frame);
    for (const stop of this.stops) stop();
    this.world.overview.want(this, []);
    this.tiles.close();
    this.painter.close();
  }

  private paint(slot: Slot): Promise<ImageBitmap | null> | undefined {
    const { chunks, subscriptions, overview } = this.world;
    const { x, y, side, px, name } = slot;
    if (slot.overview) {
      const bytes = overview.get(name);
      return (
        bytes && (bytes.length ? this.painter.paint({ overview: bytes }) : Promise.resolve(null))
      );
    }
    // A wide tile would otherwise be painted again for each of its chunks as they arrive.
    if (side >= CHUNK && subscriptions.expects(slot)) return;
    const { ratio } = this.cameraState!;
    return this.painter.paint({ x, y, side, px, ratio, paths: chunks.near(slot) });
  }

  private spoil(isSpoiled: (slot: Slot) => boolean): void {
    this.tiles.spoil(isSpoiled);
    this.catchUp();
  }

  /** Fetching and painting start in a task of their own, which keeps frames short. */
  private catchUp(): void {
    this.report();
    this.pumping ??= setTimeout(() => {
      this.pumping = undefined;
      if (this.cameraState && this.cameraState !== this.planned)
        this.prepare((this.planned = this.cameraState));
      this.tiles.pump();
      this.report();
    });
  }

  private prepare(cameraState: CameraState): void {
    const whole = this.options.overviewOnly ? undefined : plan(cameraState, this.level!);
    const { urgent, spare } = whole ?? { urgent: this.slots, spare: [] };
    const overviews = [...urgent, ...spare].filter((slot) => slot.overview).map(({ name }) => name);
    this.world.overview.want(this, overviews);
    if (whole) this.world.subscriptions.want(whole.chunks);
    this.tiles.want(urgent, spare);
  }

  private drawSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      // A view that moved in the last frame will probably move, and so be drawn, in this one.
      if (this.justMoved) this.drawSoon();
      else timeSmoothing(() => this.draw());
      this.justMoved = false;
    });
  }

  private draw(): number {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const all = this.tiles.all();
    const patches = this.slots.flatMap((slot): Patch<Tile>[] => {
      const tile = this.tiles.get(slot.name);
      return tile ? [[tile, tile]] : patchesFor(slot, all);
    });
    const { overviewOnly = false } = this.options;
    const still = overviewOnly || (!this.justMoved && performance.now() - this.movedAt > STILL_MS);
    const graticule = !overviewOnly && this.slots.some((slot) => slot.overview);
    const smoothed = this.compositor.draw(patches, smoothingAllowance(still), graticule);
    if (this.compositor.needsSmoothing) this.drawSoon();
    this.report();
    return smoothed;
  }

  private report(): void {
    const { cameraState, frame, slots, tiles, world } = this;
    const isSettled =
      !!cameraState &&
      cameraState === this.planned &&
      !cameraState.zooming &&
      !frame &&
      !world.subscriptions.waiting;
    this.options.onsharp?.(
      isSettled && slots.every(({ name }) => tiles.get(name)?.stale === false),
    );
  }
}
