import { untrack } from "svelte";
import { announce, toast } from "../../ui/notices.svelte";
import { t } from "../../ui/text";
import { boxAround, cellBox, contains, type Cell } from "../box";
import { inkName } from "../inks";
import type { Tool } from "../map/input";
import { arrowOf, isShortcut, keyName } from "../map/keys";
import { boxOf, cellAt, centreOf, PLAYABLE, type View } from "../map/view";
import { paced } from "../paced.svelte";
import { cursorOf } from "../play/keyboard";
import type { Play } from "../play/play.svelte";
import { indexIn, type Trace } from "../play/trace";
import { spelled } from "../spellings.svelte";
import { Offers } from "./offers";
import { indexOf, inkAt, type Stencil } from "./stencil";

/** The search for words runs for this long at a time, so that it holds up no frame. */
const SLICE_MS = 4;
const POINTER_MS = 250;
/** A mouse can hit a cell from further away than a finger can. */
const CLICKABLE = 8;
const PAINTING_SCALE = 32;
/** A tap on a word this soon after claiming it is one too many, and does not open its card. */
const EXTRA_TAP_MS = 500;

/** Offers the words that paint a stencil, and claims them. Make it inside an effect. */
export class Painting {
  private found = $state.raw<Offers>();
  private isSearched = $state(false);
  /** The cell that the player last asked about. */
  private asked = $state.raw<Cell>();
  private offered?: Trace;
  private claimed?: { trace: Trace; at: number };
  private readonly restingView: () => View;

  constructor(
    private readonly play: Play,
    private readonly stencil: () => Stencil | undefined,
    private readonly ground: () => Uint8Array,
  ) {
    const { world, camera } = play;
    this.restingView = paced(() => camera.view, POINTER_MS);

    $effect(() => {
      const [shown, { grid }, { dictionary }] = [stencil(), world, play];
      [this.found, this.isSearched] = [undefined, false];
      if (!shown || !grid || !dictionary || !untrack(() => world.hasDictionary)) return;
      // The host's words are the puzzle, so offers leave them out.
      const offers = new Offers(
        shown,
        { grid, dictionary },
        untrack(() => play.listed),
      );
      const searchOn = () => {
        const until = performance.now() + SLICE_MS;
        this.isSearched = offers.search(() => performance.now() < until);
        if (!this.isSearched) timer = setTimeout(searchOn);
        // The first weighing is several times slower than the rest, so no tap should wait for it.
        else if (this.next) offers.at(this.next);
      };
      let timer = setTimeout(searchOn);
      this.found = offers;
      return () => clearTimeout(timer);
    });

    // A word that the player finds inside one colour takes that ink too.
    $effect(() => {
      const shown = stencil();
      play.inkUnder = shown && ((trace) => sharedInk(shown, trace));
      return () => (play.inkUnder = undefined);
    });

    $effect(() => {
      const [shown, { cursor }] = [stencil(), play];
      if (!shown || !cursor) return;
      untrack(() => {
        if (play.trace.length || !this.isUnpainted(shown, cursor)) return;
        announce(t("To paint: {ink}", { ink: inkName(inkAt(shown, cursor)) }));
      });
    });

    $effect(() => {
      if (this.isFinished) untrack(() => announce(t("No free word fits the rest")));
    });
  }

  /** The nearest cell that can still be painted. */
  readonly next: Cell | undefined = $derived.by(() =>
    this.offers && this.isSearched ? this.nearestTo(this.restingView()) : undefined,
  );

  readonly isFinished: boolean = $derived.by(() => !!this.offers && this.isSearched && !this.next);

  /** Whether the tray holds an offer that the player has not changed. */
  get isOffering(): boolean {
    return this.play.trace === this.offered;
  }

  /** Goes to the nearest cell that can still be painted, and offers a word for it. */
  goOn(byKey = false): void {
    const { play } = this;
    const { camera } = play;
    if (!this.hasWords()) return;
    this.isSearched = this.offers!.search(() => true);
    const cell = this.nearestTo(camera.goal ?? camera.view);
    play.setTrace([]);
    if (!cell) return toast(t("No free word fits the rest"));
    play.cursor = byKey ? cell : undefined;
    this.offerAt(cell);
    if (camera.view.scale < PLAYABLE) camera.flyTo({ ...centreOf(cell), scale: PAINTING_SCALE });
    else void camera.reveal(boxAround(play.trace));
  }

  toolOver(tracing: Tool): Tool {
    const { play } = this;
    return {
      ...tracing,
      tap: (at, finger) => {
        const isNear = play.camera.view.scale >= (finger ? PLAYABLE : CLICKABLE);
        // The map stays still, so that the second tap finds the word where the first left it.
        if (isNear && this.choose(cellAt(at))) play.cursor = undefined;
        else tracing.tap?.(at, finger);
      },
      // A second tap that slips must not cut the offer short.
      stroke: (from, how) =>
        this.isInOffer(cellAt(from)) ? undefined : tracing.stroke?.(from, how),
    };
  }

  pressKey(event: KeyboardEvent): void {
    const { play } = this;
    if (!this.stencil() || isShortcut(event) || event.shiftKey) return;
    const key = keyName(event);
    if (arrowOf(event) >= 0 && this.isOffering) {
      play.cursor = this.asked;
      return play.setTrace([]);
    }
    if (event.repeat) return;
    if (key === "g") {
      event.preventDefault();
      this.goOn(true);
    } else if ((key === " " || key === "enter") && (this.isOffering || !play.trace.length)) {
      const cell = this.isOffering ? this.asked! : cursorOf(play);
      const isNear = this.isOffering || play.camera.view.scale >= PLAYABLE;
      if (!isNear || !this.choose(cell)) return;
      event.preventDefault();
      play.cursor = cell;
      if (this.isOffering) void play.camera.reveal(boxAround(play.trace));
    }
  }

  /** Handles a tap on a cell. Returns false to leave it to the ordinary tracing. */
  private choose(cell: Cell): boolean {
    const { play, claimed } = this;
    const stencil = this.stencil();
    if (!stencil || !play.world.hasDictionary) return false;
    // If a letter of the offer has just been taken, the tap asks for a new one instead.
    if (this.isInOffer(cell) && play.canClaim) {
      this.claimed = { trace: play.trace, at: performance.now() };
      play.claim();
      return true;
    }
    const isExtra = claimed && performance.now() - claimed.at < EXTRA_TAP_MS;
    if (isExtra && indexIn(claimed.trace, cell) >= 0) return true;
    if (this.isOffering) play.setTrace([]);
    if (play.trace.length > 1 || !this.isUnpainted(stencil, cell)) return false;
    if (this.hasWords()) this.offerAt(cell);
    return true;
  }

  /** Offers the best word through a cell. Hint then asks for the next in rank. */
  private offerAt(cell: Cell, rank = 0): void {
    const { play } = this;
    const offers = this.currentOffers();
    const words = offers.at(cell);
    const chosen = words[rank % words.length];
    this.asked = cell;
    if (!chosen) {
      play.setTrace([]);
      return toast(t("No free word fits there. Try where the pointer is."));
    }
    const ink = inkAt(offers.stencil, cell);
    play.offer((this.offered = chosen.trace), ink, () => this.offerAt(cell, rank + 1));
    announce(
      t("{word}, in {ink}, for no points. Choose it again to claim it.", {
        word: spelled(chosen.word),
        ink: inkName(ink),
      }),
    );
  }

  /** Those of another stencil linger until the effect that replaces them has run. */
  private get offers(): Offers | undefined {
    return this.found?.stencil === this.stencil() ? this.found : undefined;
  }

  /** Says why not, if there are none to offer. */
  private hasWords(): boolean {
    if (this.offers) return true;
    toast(
      this.play.world.hasDictionary
        ? t("Hints need the dictionary, which hasn’t loaded yet")
        : t("This world has no dictionary, so paint the stencil with the host’s words."),
    );
    return false;
  }

  private currentOffers(): Offers {
    this.offers!.setGround(this.ground());
    return this.offers!;
  }

  /** Measures from where the player was last painting, or from the view's middle if they have left. */
  private nearestTo(view: View): Cell | undefined {
    const { asked } = this;
    const isInView = asked && contains(boxOf(view), cellBox(asked));
    return this.currentOffers().nearest(isInView ? centreOf(asked) : view);
  }

  private isInOffer(cell: Cell): boolean {
    return this.isOffering && indexIn(this.play.trace, cell) >= 0;
  }

  private isUnpainted(stencil: Stencil, cell: Cell): boolean {
    return inkAt(stencil, cell) > 0 && !this.ground()[indexOf(stencil, cell)];
  }
}

/** The ink of all the cells of a trace, or 0 if they differ. */
function sharedInk(stencil: Stencil, trace: Trace): number {
  const [first = 0, ...rest] = trace.map((cell) => inkAt(stencil, cell));
  return rest.every((ink) => ink === first) ? first : 0;
}
