import { announce, notices, toast } from "../../ui/notices.svelte";
import { t } from "../../ui/text";
import { cellBox, middle, onGrid, overlaps, sameCell, widen, type Cell } from "../box";
import { INKS, inkName } from "../inks";
import type { Stroke } from "../map/gestures";
import type { Tool } from "../map/input";
import { arrowOf, isShortcut, keyName } from "../map/keys";
import { boxOf, cellAt, cellsUnder, type Point } from "../map/view";
import { neighbour } from "../paths";
import { cursorOf } from "../play/keyboard";
import type { Play } from "../play/play.svelte";
import type { Choices, Source } from "./sources";
import {
  brushed,
  centredOn,
  indexOf,
  inkAt,
  MAX_SIDE,
  patchAt,
  placedAt,
  sketched,
  type Stencil,
} from "./stencil";

export type Action = "brush" | "fill" | "rub" | "move";

/** A sketch starts with this many cells across the screen's shorter side. */
const SKETCH_CELLS = 48;
const MAX_UNDOS = 100;

interface Draft {
  stencil?: Stencil;
  /** What it was made from, until it is sketched on. */
  origin?: Choices & { source: Source };
}

/** Sketching, resizing and moving a stencil. Each finished step is handed on at once. */
export class Editing {
  action = $state<Action>("brush");
  ink = $state(0);
  brushWidth = $state(3);
  /** What shows, which is ahead of `settled` during a drag. */
  private draft = $state.raw<Draft>({});
  private settled: Draft;
  private past = $state.raw<Draft[]>([]);

  constructor(
    private readonly play: Play,
    stencil: Stencil | undefined,
    private readonly listeners: {
      onchange(stencil?: Stencil): void;
      ondone(): void;
      oncancel(): void;
    },
  ) {
    this.draft = this.settled = { stencil };
    this.ink = play.ink || INKS[0]!.number;
    play.aim = play.cursor = undefined;
  }

  get stencil(): Stencil | undefined {
    return this.draft.stencil;
  }

  get origin(): Draft["origin"] {
    return this.draft.origin;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Puts a source's picture in the middle of the view, or makes room for a sketch. */
  begin(source?: Source): void {
    const { camera } = this.play;
    const { view } = camera;
    if (!source) {
      camera.flyTo({ ...view, scale: Math.min(view.width, view.height) / SKETCH_CELLS });
      return announce(t("Arrow keys move the brush, Space uses it, Z undoes and Enter finishes."));
    }
    const stencil = centredOn(source.draw(source.usual)!, view);
    this.draft = this.settled = { stencil, origin: { ...source.usual, source } };
    this.listeners.onchange(stencil);
    this.resume("move");
  }

  /** Shows the whole stencil, ready for an action. */
  resume(action: Action): void {
    this.action = action;
    void this.play.camera.flyToBox(this.stencil!);
    announce(
      action === "move"
        ? t("Arrow keys move the stencil, and Enter finishes.")
        : t("Arrow keys move the brush, Space uses it, Z undoes and Enter finishes."),
    );
  }

  /** Draws the source again. Follow it with `settle`. */
  remake(choices: Partial<Choices>): void {
    const origin = { ...this.origin!, ...choices };
    const picture = origin.source.draw(origin);
    if (!picture) return;
    this.draft = { stencil: centredOn(picture, middle(this.settled.stencil!)), origin };
  }

  /** Brings the stencil to the part of the map that is in view. */
  bringHere(): void {
    const { view, clearArea } = this.play.camera;
    this.moveTo(middle(cellsUnder(view, clearArea)));
  }

  get isOutOfView(): boolean {
    return !!this.stencil && !overlaps(this.stencil, boxOf(this.play.camera.view));
  }

  settle(): void {
    if (this.draft === this.settled) return;
    this.past = [...this.past, this.settled].slice(-MAX_UNDOS);
    this.settled = this.draft;
    this.listeners.onchange(this.stencil);
  }

  undo(): void {
    if (!this.canUndo) return;
    this.draft = this.settled = this.past.at(-1)!;
    this.past = this.past.slice(0, -1);
    this.listeners.onchange(this.stencil);
    announce(t("Undone"));
  }

  finish(): void {
    this.settle();
    this.listeners.ondone();
  }

  cancel(): void {
    this.listeners.oncancel();
    this.listeners.ondone();
  }

  readonly tool: Tool = {
    tap: (at) => {
      this.play.cursor = undefined;
      if (this.action === "move") this.moveTo(at);
      else this.useOn(cellAt(at));
    },
    stroke: (from) => {
      const move = this.action === "move" ? this.dragFrom(from) : this.brushFrom(from);
      return move && { move, end: () => this.settle(), cancel: () => (this.draft = this.settled) };
    },
  };

  pressKey(event: KeyboardEvent): void {
    const [key, direction] = [keyName(event), arrowOf(event)];
    const isUndo = key === "z" && !event.shiftKey;
    if (!isUndo && (isShortcut(event) || (direction >= 0 && event.shiftKey))) return;
    if (isUndo) this.undo();
    else if (direction >= 0) this.step(direction);
    else if (key === "enter") this.finish();
    else if (key === "escape") this.cancel();
    else if (key === " " && this.action === "move") this.bringHere();
    else if (key === " ") this.sayCell(this.useOn((this.play.cursor = cursorOf(this.play))));
    // No word is traced under the stencil meanwhile.
    else if (key !== "h" && key !== "backspace") return;
    event.preventDefault();
  }

  private step(direction: number): void {
    const { play, stencil } = this;
    if (this.action === "move" && stencil) {
      const moved = placedAt(stencil, neighbour([stencil.x, stencil.y], direction));
      this.draft = { ...this.draft, stencil: moved };
      this.settle();
      void play.camera.reveal(cellBox(cellAt(middle(moved))));
      return announce(t("Corner at {x, number}, {y, number}", { x: moved.x, y: moved.y }));
    }
    const from = cursorOf(play);
    const to = neighbour(from, direction);
    play.cursor = onGrid(to) ? to : from;
    void play.camera.reveal(cellBox(play.cursor));
    this.sayCell(play.cursor);
  }

  private sayCell(cell: Cell): void {
    const ink = this.stencil && inkAt(this.stencil, cell);
    announce(ink ? inkName(ink) : t("Empty"));
  }

  private moveTo(centre: Point): void {
    if (!this.stencil) return;
    this.draft = { ...this.draft, stencil: centredOn(this.stencil, centre) };
    this.settle();
  }

  private useOn(cell: Cell): Cell {
    const { stencil } = this;
    if (this.action !== "fill") this.sketch(brushed(cell, cell, this.brushWidth));
    else if (stencil && indexOf(stencil, cell) >= 0) this.sketch(patchAt(stencil, cell));
    else toast(t("Sketch an outline first, then fill inside it"));
    this.settle();
    return cell;
  }

  /** A drag that starts away from the stencil pans. */
  private dragFrom(from: Point): Stroke["move"] | undefined {
    const { stencil } = this;
    if (!stencil || indexOf(widen(stencil, 1), cellAt(from)) < 0) return;
    return (to) => {
      const corner = cellAt({
        x: stencil.x + to.x - from.x + 0.5,
        y: stencil.y + to.y - from.y + 0.5,
      });
      const { x, y } = this.stencil ?? stencil;
      if (!sameCell(corner, [x, y]))
        this.draft = { ...this.draft, stencil: placedAt(stencil, corner) };
    };
  }

  private brushFrom(from: Point): Stroke["move"] | undefined {
    if (this.action === "fill") return;
    let last = cellAt(from);
    this.play.cursor = undefined;
    this.sketch(brushed(last, last, this.brushWidth));
    return (to) => {
      if (!sameCell(last, cellAt(to))) this.sketch(brushed(last, cellAt(to), this.brushWidth));
      last = cellAt(to);
    };
  }

  private sketch(cells: Cell[]): void {
    const { stencil, fits } = sketched(this.stencil, cells, this.action === "rub" ? 0 : this.ink);
    if (stencil !== this.stencil) this.draft = { stencil };
    const text = t("A stencil can be up to {side} by {side} letters", { side: MAX_SIDE });
    if (!fits && notices.toast?.text !== text) toast(text);
  }
}
