import { stored } from "../../net/stored";
import { announce, toast } from "../../ui/notices.svelte";
import { upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { boxAround, cellBox, onGrid, overlaps, widen, type Box, type Cell } from "../box";
import type { Camera } from "../map/camera.svelte";
import { cellsOf, MIN_LETTERS, pathThrough, type Path } from "../paths";
import { spelled } from "../spellings.svelte";
import type { World } from "../world/world.svelte";
import { Account } from "./account.svelte";
import { ClaimQueue } from "./claim-queue.svelte";
import type { Dictionary } from "./dictionary";
import { HINT_REACH, hintsThrough, type Hint, type HintSource } from "./hints";
import { ShownHints } from "./shown-hints";
import { indexIn, tapped, type IsFree, type Trace } from "./trace";

/** A trace is `unchecked` until the dictionary has loaded, and the server then judges it alone. */
export type Verdict =
  "short" | "unfinished" | "nonsense" | "barred" | "word" | "listed" | "unchecked" | "taken";

const chosenInk = stored("search.ink", 0);

/** What the player is doing on the map. Its fields are reactive. */
export class Play {
  readonly claimQueue: ClaimQueue;
  readonly account: Account;
  dictionary = $state.raw<Dictionary>();
  trace = $state.raw<Trace>([]);
  /** A found word, or one that is waiting to be sent, whose details are open. */
  picked = $state.raw<Path>();
  /** The letter that a drag would start from. */
  aim = $state.raw<{ cell: Cell; finger: boolean }>();
  /** The cell that the keyboard's cursor is on. */
  cursor = $state.raw<Cell>();
  /** Whether the drawing mode is open. */
  drawing = $state(false);
  /** The ink for words that are claimed while `drawing`, or 0 for the colour of their length. */
  ink = $state(chosenInk.get());
  /** Gives the ink that a stencil wants for a trace, or 0. */
  inkUnder = $state.raw<(trace: Trace) => number>();
  private offered = $state.raw<{ trace: Trace; ink: number; another?: () => void }>();
  private readonly shownHints: ShownHints;
  /** Increases whenever a claim appears or disappears under the trace. */
  private disturbances = $state(0);
  private hinted?: { through: Cell; hints: Hint[]; shown: number };

  constructor(
    readonly world: World,
    readonly camera: Camera,
  ) {
    this.claimQueue = new ClaimQueue(world);
    this.account = new Account(world);
    this.shownHints = new ShownHints(world.id);
    world.chunks.changed.on((box) => {
      if (this.trace.length && overlaps(box, boxAround(this.trace))) this.disturbances++;
      // A snapshot drops a chunk before it puts the new one.
      if (this.picked) queueMicrotask(() => this.dropPickedIfGone());
    });
  }

  get word(): string {
    return this.world.grid?.spell(this.trace) ?? "";
  }

  /** The host's words, which count even if the dictionary lacks them. */
  get listed(): string[] {
    return this.world.status?.checklist ? this.world.grid!.spec.words : [];
  }

  readonly verdict: Verdict = $derived.by(() => {
    const { trace, word, dictionary, listed } = this;
    void this.disturbances;
    if (trace.length && !trace.every(this.freeIn(boxAround(trace)))) return "taken";
    if (word.length < MIN_LETTERS) return "short";
    if (listed.includes(word)) return "listed";
    if (!dictionary) return "unchecked";
    const { planets } = this.world.words; // A dictionary may lack some, since they are names.
    if (planets.includes(word)) return "word";
    const next = dictionary.firstFrom(word);
    if (next?.word === word)
      return next.suitable || !this.world.status?.strict_words ? "word" : "barred";
    const isBegun = next || [...listed, ...planets].some((other) => other.startsWith(word));
    return isBegun ? "unfinished" : "nonsense";
  });

  get isWord(): boolean {
    return this.verdict === "word" || this.verdict === "listed";
  }

  get canClaim(): boolean {
    return (this.isWord || this.verdict === "unchecked") && !this.world.status?.frozen;
  }

  /** Whether a hint gave the traced word away, so that it would earn nothing. */
  readonly isHinted: boolean = $derived.by(
    () => this.isWord && this.shownHints.gaveAway(this.trace, this.word),
  );

  /** The ink that the traced word would be claimed in, or 0. */
  get traceInk(): number {
    if (this.offered?.trace === this.trace) return this.offered.ink;
    return this.drawing ? this.inkUnder?.(this.trace) || this.ink : 0;
  }

  chooseInk(ink: number): void {
    chosenInk.set((this.ink = ink));
  }

  /** As `Chunks.inksIn`, with the words that are waiting to be sent. */
  inksIn(box: Box): Uint8Array {
    return this.world.chunks.inksIn(box, this.claimQueue.waiting);
  }

  /** The found or waiting word that covers a cell. */
  pathAt(cell: Cell): Path | undefined {
    const waiting = this.claimQueue.waiting.find((path) => indexIn(cellsOf(path), cell) >= 0);
    return waiting ?? this.world.chunks.at(cell);
  }

  readonly isFree: IsFree = (cell) => onGrid(cell) && !this.pathAt(cell);

  /**
   * Returns what is needed to look for words in a box, or undefined until the dictionary has
   * loaded.
   */
  hintSourceIn(box: Box): HintSource | undefined {
    const { dictionary } = this;
    const { grid } = this.world;
    return grid && dictionary && { grid, dictionary, isFree: this.freeIn(box) };
  }

  setTrace(trace: Trace): void {
    this.trace = trace;
    this.picked = undefined;
  }

  /** Handles a tap or the space bar on a cell. */
  choose(cell: Cell): void {
    const path = indexIn(this.trace, cell) < 0 ? this.pathAt(cell) : undefined;
    if (path) this.pick(path);
    else if (onGrid(cell)) this.setTrace(tapped(this.trace, cell, this.isFree));
  }

  pick(path: Path): void {
    this.trace = [];
    this.picked = path;
  }

  /** Traces a word for the player, so that it counts as hinted. `another` then answers Hint. */
  offer(trace: Trace, ink?: number, another?: () => void): void {
    this.shownHints.add(trace, this.world.grid!.spell(trace));
    this.offered = ink === undefined ? undefined : { trace, ink, another };
    this.setTrace(trace);
  }

  claim(): void {
    if (!this.canClaim) return;
    const { trace, word, traceInk } = this;
    const hinted = this.shownHints.gaveAway(trace, word);
    this.claimPath({ ...pathThrough(trace), ink: traceInk }, word, { hinted });
    this.setTrace([]);
  }

  claimPath(path: Path, word: string, { hinted = false } = {}): void {
    this.claimQueue.add({ ...path, hinted }, word);
    if (this.world.connection !== "online") {
      toast(
        t("{word} is saved, and will be sent when you’re back online", {
          word: upper(spelled(word)),
        }),
      );
    }
  }

  /** Traces a free word through the last letter picked. Asking again gives the next. */
  hint(): void {
    if (this.offered?.trace === this.trace && this.offered.another) return this.offered.another();
    const last = this.hinted?.hints[this.hinted.shown]?.trace;
    const through = last === this.trace ? this.hinted!.through : (this.trace.at(-1) ?? this.cursor);
    if (!through || !this.world.hasDictionary) return;
    const source = this.hintSourceIn(widen(cellBox(through), HINT_REACH));
    if (!source) return toast(t("Hints need the dictionary, which hasn’t loaded yet"));
    // The host's words are the puzzle, so hints leave them out.
    const hints = hintsThrough(through, source).filter(({ word }) => !this.listed.includes(word));
    if (!hints.length) return toast(t("No free word passes through that letter"));
    const shown = last === this.trace ? (this.hinted!.shown + 1) % hints.length : 0;
    this.hinted = { through, hints, shown };
    this.offer(hints[shown]!.trace);
    this.camera.reveal(boxAround(this.trace));
    announce(
      t("Hint {number} of {count}: {word}. It earns no points.", {
        number: shown + 1,
        count: hints.length,
        word: this.word,
      }),
    );
  }

  private freeIn(box: Box): IsFree {
    const paths = [...this.world.chunks.pathsNear(box), ...this.claimQueue.waiting];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    const taken = new Set(paths.flatMap(cellsOf).map(String));
    return (cell) => onGrid(cell) && !taken.has(String(cell));
  }

  private dropPickedIfGone(): void {
    if (!this.picked) return;
    const { x, y, shape } = this.picked;
    // A find that is being flown to is picked before its chunk arrives.
    if (!this.world.subscriptions.isCurrentAt([x, y])) return;
    const there = this.pathAt([x, y]);
    if (there?.x !== x || there.y !== y || there.shape !== shape) this.picked = undefined;
  }
}
