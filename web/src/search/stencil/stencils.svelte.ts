import { tick, untrack } from "svelte";
import { stored, type Stored } from "../../net/stored";
import { announce } from "../../ui/notices.svelte";
import { prepareInvite } from "../../ui/share";
import { t } from "../../ui/text";
import { middle } from "../box";
import type { Tool } from "../map/input";
import { framing } from "../map/view";
import { address, writeFragment } from "../play/address.svelte";
import type { Play } from "../play/play.svelte";
import { Editing } from "./editing.svelte";
import { followGround } from "./ground.svelte";
import { decode, encode } from "./link";
import { Painting } from "./painting.svelte";
import type { Source } from "./sources";
import type { Stencil } from "./stencil";

const MAX_KEPT = 12;
/** A link's own view shows any stencil whole on a phone, until the page frames it. */
const LINK_SCALE = 5;

interface Saved {
  /** The codes of this browser's stencils in a world, the newest first. */
  kept: string[];
  /** The one that was last on the map. */
  shown?: string;
}

/** The stencil on the map, and those that came before. Make it inside an effect, which owns it. */
export class Stencils {
  /** Why the last link could not be opened. */
  problem = $state<string>();
  editing = $state.raw<Editing>();
  isSheetOpen = $state(false);
  readonly painting: Painting;
  /** The ink that each cell of the stencil's box shows, or 0 where it is free. */
  readonly ground: () => Uint8Array;
  private current = $state.raw<{ stencil: Stencil; code: string }>();
  private kept = $state.raw<string[]>([]);
  private readonly saved: Stored<Saved>;
  private readonly invite: (fragment: string) => Promise<void>;

  constructor(
    readonly play: Play,
    focusMap: () => void,
  ) {
    this.invite = prepareInvite("search", play.world.id);
    this.saved = stored(`search.${play.world.id}.stencils`, { kept: [] });
    const { kept, shown } = this.saved.get();
    this.kept = kept;
    this.current = readAll(shown ? [shown] : [])[0];
    this.ground = followGround(play, () => this.stencil);
    const finished = () => (this.editing ? undefined : this.stencil);
    this.painting = new Painting(play, finished, this.ground);

    $effect(() => {
      const linked = address.stencil;
      untrack(() => {
        if (linked !== undefined && linked !== this.current?.code) this.open(linked);
        address.stencil = this.current?.code;
      });
    });
    // One card replaces another, and takes its focused button away. A page that a link has just
    // opened had no focus to lose.
    $effect(() => {
      void [this.editing, this.current, this.isSheetOpen];
      if (navigator.userActivation?.hasBeenActive === false) return;
      void tick().then(() => document.activeElement === document.body && focusMap());
    });
  }

  get stencil(): Stencil | undefined {
    return this.editing ? this.editing.stencil : this.current?.stencil;
  }

  get earlier(): { stencil: Stencil; code: string }[] {
    return readAll(this.kept.filter((code) => code !== this.current?.code));
  }

  /** The map's tool, given the one that traces. */
  toolOver(tracing: Tool): Tool {
    return this.editing?.tool ?? this.painting.toolOver(tracing);
  }

  /** Prevents the default of each key that it uses. */
  pressKey(event: KeyboardEvent): void {
    (this.editing ?? this.painting).pressKey(event);
  }

  /** Call it straight from a tap. */
  share(): void {
    const { stencil, code } = this.current!;
    void this.invite(writeFragment({ ...middle(stencil), scale: LINK_SCALE }, code));
  }

  /** Starts a new stencil from a source, or a new sketch without one. Its error is for the player. */
  create(source?: Source): void {
    if (source && !source.draw(source.usual)) throw new Error(t("Nothing of that would show."));
    const before = this.current;
    this.putAway();
    this.edit(before).begin(source);
  }

  /** Cancel shows `before` again. What was made meanwhile stays among the earlier stencils. */
  edit(before = this.current): Editing {
    this.play.setTrace([]);
    this.isSheetOpen = false;
    return (this.editing = new Editing(this.play, this.current?.stencil, {
      onchange: (stencil) => this.show(stencil, this.current?.code),
      oncancel: () => this.show(before?.stencil, undefined, before?.code),
      ondone: () => (this.editing = undefined),
    }));
  }

  /** Takes the stencil off the map. It stays among the earlier ones. */
  putAway(): void {
    this.isSheetOpen = false;
    this.show(undefined);
  }

  bringBack(code: string): void {
    this.open(code);
    void this.play.camera.flyToBox(this.stencil!);
  }

  forget(code: string): void {
    this.save(this.saved.get().kept.filter((other) => other !== code));
  }

  private open(code: string): void {
    let stencil: Stencil;
    try {
      stencil = decode(code);
    } catch (error) {
      this.problem = (error as Error).message;
      return this.play.setTrace([]);
    }
    [this.editing, this.isSheetOpen] = [undefined, false];
    this.show(stencil, undefined, code);
    announce(
      t("A stencil is on the map. Press G for a word that paints it, and Enter to claim it."),
    );
    // A link that was copied from the address bar keeps the view that it had.
    const { camera } = this.play;
    const [view, centre] = [camera.goal ?? camera.view, middle(stencil)];
    if (Math.hypot(view.x - centre.x, view.y - centre.y) >= 1) return;
    void tick().then(() => camera.jumpTo(framing(camera.view, stencil, camera.clearArea)));
  }

  private show(stencil?: Stencil, replaced?: string, code = stencil && encode(stencil)): void {
    this.current = stencil && { stencil, code: code! };
    this.problem = undefined;
    address.stencil = code;
    this.play.setTrace([]);
    // The list is read afresh, since another tab may have added to it.
    const others = this.saved.get().kept.filter((other) => other !== code && other !== replaced);
    this.save(code ? [code, ...others].slice(0, MAX_KEPT) : others);
  }

  private save(kept: string[]): void {
    this.saved.set({ kept: (this.kept = kept), shown: this.current?.code });
  }
}

/** Leaves out the codes that cannot be read. */
const readAll = (codes: string[]) =>
  codes.flatMap((code) => {
    try {
      return { stencil: decode(code), code };
    } catch {
      return [];
    }
  });
