import { stored } from "../../net/stored";
import { boxAround, cellBox, contains, middle, sameCell, widen, type Box, type Cell } from "../box";
import { cellAt, cellsUnder, PLAYABLE, type View } from "../map/view";
import { MAX_LETTERS } from "../paths";
import { wordsFrom, type Hint } from "./hints";
import type { Play } from "./play.svelte";

/** The example starts within this many cells of the middle of what the controls leave clear. */
const RADIUS = 3;
/**
 * The example is picked from this many words, so that a class does not all race for the same one.
 */
const CHOICES = 8;
/** A control may cover this much of a cell's edge, where there is no letter. */
const BLANK_RIM = 0.2;
const STILL_MS = 300;

const taught = stored("search.taught", false);

/** Shows a newcomer a word to trace, until they have claimed one. Make it while a component starts. */
export class Tutorial {
  active = $state(!taught.get());
  /** This is null when no suitable word is near, and undefined when none fits on the screen. */
  example = $state.raw<Hint | null>();
  private chosenFor?: View;

  constructor(play: Play) {
    $effect(() => {
      if (this.active && play.claimQueue.waiting.length) this.finish();
    });
    $effect(() => {
      if (!this.active || !play.dictionary || play.trace.length || play.picked) return;
      if (!play.world.hasDictionary) return;
      const { view } = play.camera;
      const choose = () => {
        if (play.world.subscriptions.waiting) return;
        const clear = widen(cellsUnder(view, play.camera.clearArea), BLANK_RIM);
        const trace = view === this.chosenFor ? this.example?.trace : undefined;
        const stays = trace?.every(play.isFree) && contains(clear, boxAround(trace));
        if (!stays) this.example = exampleFor(play, clear);
        this.chosenFor = view;
      };
      // It waits for the map to be still, and moves on if the word is taken or covered.
      const timer = setInterval(choose, STILL_MS);
      return () => clearInterval(timer);
    });
  }

  startsAt(cell: Cell): boolean {
    return this.active && !!this.example && sameCell(this.example.trace[0]!, cell);
  }

  finish(): void {
    this.active = false;
    taught.set(true);
  }
}

/** An everyday word near the middle, of about five letters, that reads rightwards and bends. */
function exampleFor(play: Play, clear: Box): Hint | null | undefined {
  const { view } = play.camera;
  const centre = middle(clear);
  const starts = widen(cellBox(cellAt(centre)), RADIUS);
  const source = play.hintSourceIn(widen(starts, MAX_LETTERS));
  if (!source || view.scale < PLAYABLE) return null;
  const flaws = ({ word, trace }: Hint) => {
    const box = boxAround(trace);
    const { x, y } = middle(box);
    const isStraight = Math.min(box.width, box.height) === 1;
    const isAwkward = 2 * Number(isStraight) + 2 * Number(trace.at(-1)![0] <= trace[0]![0]);
    return Math.hypot(x - centre.x, y - centre.y) + 1.5 * Math.abs(word.length - 5) + isAwkward;
  };
  const suits = ({ word, common }: Hint) => common && !play.listed.includes(word);
  const near = wordsFrom(starts, source).filter(suits);
  if (!near.length) return null;
  const best = near
    .filter(({ trace }) => contains(clear, boxAround(trace)))
    .sort((a, b) => flaws(a) - flaws(b))
    .slice(0, CHOICES);
  return best[Math.floor(Math.random() * best.length)];
}
