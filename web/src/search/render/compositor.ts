import { clamp, EDGE, type Box } from "../box";
import { boxOf, type View } from "../map/view";
import type { Palette } from "./palette";
import type { Patch } from "./patches";
import type { Tile } from "./tiles";

type Rect = [x: number, y: number, width: number, height: number];

/** Lays tiles on the screen's canvas. While the view stays the same, it draws only what changed. */
export class Compositor {
  private readonly context: CanvasRenderingContext2D;
  private readonly drawn = new Map<string, { tile?: Tile; rough: boolean; standsIn: boolean }>();
  private view?: View;
  private corner = { x: 0, y: 0 };
  private px = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly palette: Palette,
  ) {
    this.context = canvas.getContext("2d", { alpha: !palette.paper })!;
  }

  /** Moves to a view, all of which must then be drawn. */
  aim(view: View, ratio: number): void {
    const { canvas } = this;
    const width = Math.round(view.width * ratio);
    const height = Math.round(view.height * ratio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const box = boxOf(view);
    [this.view, this.corner, this.px] = [view, box, view.scale * ratio];
    this.drawn.clear();
    if (Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height) > EDGE) {
      this.fill([0, 0, width, height]);
      this.context.fillStyle = `${this.palette.ink}30`;
      this.context.fillRect(0, 0, width, height);
    }
  }

  /**
   * Smooths stretched tiles up to an allowance of pixels, and draws the rest roughly. Returns how
   * many it smoothed. A `graticule` shows movement where words are few.
   */
  draw(patches: Patch<Tile>[], allowance: number, graticule: boolean): number {
    const { context, drawn } = this;
    let smoothed = 0;
    const earlier = new Map(drawn);
    drawn.clear();
    for (const [part, tile] of patches) {
      const rect = this.onScreen(part);
      const key = rect.join();
      const before = earlier.get(key);
      const isSame = before && before.tile === tile;
      const size = part.width * (tile?.px ?? 0);
      const isStretched = !!tile?.bitmap && (size !== rect[2] || size !== rect[3]);
      // The allowance is not spent on a temporary tile, which is about to be replaced.
      const standsIn = part !== tile;
      const maySmooth = standsIn ? allowance === Infinity : smoothed < allowance;
      const rough = isStretched && !maySmooth && !(isSame && !before.rough);
      drawn.set(key, { tile, rough, standsIn });

      if (isSame && before.rough === rough) continue;
      if (isStretched && !rough) smoothed += this.visibleArea(rect);
      if (!tile?.bitmap || !this.palette.paper) this.fill(rect);
      if (tile?.bitmap) {
        const [x, y] = [(part.x - tile.x) * tile.px, (part.y - tile.y) * tile.px];
        context.imageSmoothingEnabled = !rough;
        context.drawImage(tile.bitmap, x, y, size, size, ...rect);
      }
      if (graticule) this.rule(part);
    }
    return smoothed;
  }

  get needsSmoothing(): boolean {
    return [...this.drawn.values()].some(({ rough, standsIn }) => rough && !standsIn);
  }

  private visibleArea([x, y, width, height]: Rect): number {
    const within = (from: number, length: number, limit: number) =>
      clamp(from + length, 0, limit) - clamp(from, 0, limit);
    return within(x, width, this.canvas.width) * within(y, height, this.canvas.height);
  }

  private fill(rect: Rect): void {
    const { context, palette } = this;
    if (!palette.paper) return context.clearRect(...rect);
    context.fillStyle = palette.paper;
    context.fillRect(...rect);
  }

  private rule(part: Box): void {
    const spacing = 4 ** Math.ceil(Math.log2(80 / this.view!.scale) / 2);
    const [left, top, width, height] = this.onScreen(part);
    const { context } = this;
    context.fillStyle = `${this.palette.ink}20`;
    // Parts and spacings are powers of two, so lines fall on a part's edge or at even steps from it.
    for (let step = 0; step < part.width; step += spacing) {
      const [x, y] = this.onScreen({ ...part, x: part.x + step, y: part.y + step });
      if (part.x % spacing === 0) context.fillRect(x, top, 1, height);
      if (part.y % spacing === 0) context.fillRect(left, y, width, 1);
    }
  }

  /** Each edge is rounded by itself, so neighbours share it exactly and leave no seam. */
  private onScreen({ x, y, width, height }: Box): Rect {
    // The nudge keeps edges that lie on half pixels from rounding in different directions.
    const toPixels = (cells: number) => Math.round(cells * this.px + 0.01);
    const left = toPixels(x - this.corner.x);
    const top = toPixels(y - this.corner.y);
    return [
      left,
      top,
      toPixels(x + width - this.corner.x) - left,
      toPixels(y + height - this.corner.y) - top,
    ];
  }
}
