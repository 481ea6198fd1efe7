import { stored, type Stored } from "../../net/stored";
import { cellsOf, pathThrough, type Path } from "../paths";
import { indexIn, type Trace } from "./trace";

const REMEMBERED = 300;

/** The newest hints that this browser has shown in a world. A reload does not forget them. */
export class ShownHints {
  private readonly saved: Stored<(Path & { word: string })[]>;

  constructor(world: string) {
    this.saved = stored(`search.${world}.hints`, []);
  }

  add(trace: Trace, word: string): void {
    const path = pathThrough(trace);
    const others = this.saved
      .get()
      .filter(({ x, y, shape }) => x !== path.x || y !== path.y || shape !== path.shape);
    this.saved.set([...others, { ...path, word }].slice(-REMEMBERED));
  }

  /** Whether a trace is a hint, a part of one, one made longer, or its word by another way. */
  gaveAway(trace: Trace, word: string): boolean {
    return this.saved.get().some((hint) => {
      if (!hint.word.includes(word) && !word.includes(hint.word)) return false;
      return cellsOf(hint).some((cell) => indexIn(trace, cell) >= 0);
    });
  }
}
