import { announce, announceIn } from "../../ui/notices.svelte";
import { spoken } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { sameCell, stepsBetween, type Cell } from "../box";
import { cellAt, type Point } from "../map/view";
import { MIN_LETTERS, neighbour } from "../paths";
import {
  dragged,
  grabbed,
  isOnLetter,
  stepped,
  tapped,
  type IsFree,
  type Trace,
} from "../play/trace";
import { blockedText, spelledOut } from "../play/wording";
import { letterAt, spell, type BoardLetters } from "./letters";

/** What became of the player's last word. Only they see it. */
export interface Verdict {
  word: string;
  text: string;
  tone: "good" | "bad" | "late";
  cells: Trace;
}

/** What a Tracer needs of the game that it is in. */
export interface TracedGame {
  readonly board?: BoardLetters;
  /** Whether letters may be picked now. */
  readonly isOpen: boolean;
  /** Whether a trace may run through found words, as it may where nobody competes for letters. */
  readonly sharesLetters?: boolean;
  /** The word that covers a cell. */
  wordAt(cell: Cell): string | undefined;
  /** Gets each finished trace, even one that is too short, and the taken cell that ended a slide. */
  claim(trace: Trace, blockedAt?: Cell): void;
  /** Gets a cell that was pressed, slid into or stepped into, but is not free. */
  touchTaken(cell: Cell): void;
}

/** Picks letters on a board. A slide claims as it ends, and taps and keys wait for `submit`. */
export class Tracer {
  trace = $state.raw<Trace>([]);
  /** `before` is the trace as the pointer came down. */
  private press = $state.raw<{ before: Trace; start: Cell; last: Point; hasSlid: boolean }>();
  /** The taken cell that the pointer has slid into from the trace's end. */
  private blockedAt?: Cell;

  constructor(private readonly game: TracedGame) {}

  get word(): string {
    return this.game.board ? spell(this.game.board, this.trace) : "";
  }

  get isPressed(): boolean {
    return this.press !== undefined;
  }

  get isSliding(): boolean {
    return this.press?.hasSlid ?? false;
  }

  get isLongEnough(): boolean {
    return this.trace.length >= MIN_LETTERS;
  }

  readonly isFree: IsFree = (cell) => {
    const { board, isOpen, sharesLetters } = this.game;
    return (
      isOpen && !!board && !!letterAt(board, cell) && (sharesLetters || !this.game.wordAt(cell))
    );
  };

  /** Also ends a slide, so that a finger that is still down picks and claims nothing more. */
  clear(): void {
    [this.trace, this.press, this.blockedAt] = [[], undefined, undefined];
  }

  submit(): void {
    const { trace, blockedAt } = this;
    this.clear();
    if (trace.length) this.game.claim(trace, blockedAt);
  }

  tap(cell: Cell): void {
    if (this.isFree(cell)) this.say(tapped(this.trace, cell, this.isFree));
    else this.game.touchTaken(cell);
  }

  step(direction: number): void {
    const { trace } = this;
    const cell = neighbour(trace.at(-1)!, direction);
    const next = stepped(trace, cell, this.isFree);
    if (next !== trace) return this.say(next);
    announce(blockedText(trace));
    this.game.touchTaken(cell);
  }

  undo(): void {
    this.press = this.blockedAt = undefined;
    this.say(this.trace.slice(0, -1));
  }

  down(at: Point): void {
    const start = cellAt(at);
    if (!this.isFree(start)) return this.game.touchTaken(start);
    this.press = { before: this.trace, start, last: at, hasSlid: false };
    if (!this.trace.length) this.trace = [start];
  }

  move(to: Point): void {
    if (!this.press) return;
    const { before, start, last, hasSlid } = this.press;
    const next = dragged(hasSlid ? this.trace : grabbed(before, start), last, to, this.isFree);
    const slides = hasSlid || !sameCell(next.at(-1)!, start);
    this.press = { before, start, last: to, hasSlid: slides };
    if (slides) this.trace = next;
    const [cell, end] = [cellAt(to), next.at(-1)!];
    if (this.blockedAt && (sameCell(cell, end) || stepsBetween(this.blockedAt, end) !== 1))
      this.blockedAt = undefined;
    if (
      !this.blockedAt &&
      isOnLetter(to) &&
      stepsBetween(cell, end) === 1 &&
      this.game.wordAt(cell) &&
      !this.isFree(cell)
    )
      this.game.touchTaken((this.blockedAt = cell));
  }

  up(): void {
    const { press } = this;
    if (!press) return;
    if (!press.hasSlid && !this.blockedAt) {
      this.cancel();
      this.tap(press.start);
    } else if (this.trace.length > 1) this.submit();
    else this.clear();
  }

  cancel(): void {
    if (this.press) [this.trace, this.press] = [this.press.before, undefined];
    this.blockedAt = undefined;
  }

  private say(trace: Trace): void {
    this.trace = trace;
    if (trace.length) announceIn(spoken.lang, spelledOut(this.word));
    else announce(t("Nothing traced"));
  }
}
