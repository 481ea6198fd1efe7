import { untrack } from "svelte";
import type { Reply } from "../../net/api";
import { placeInPath } from "../../net/places";
import { stored } from "../../net/stored";
import { boxAround, type Box } from "../../search/box";
import { Camera } from "../../search/map/camera.svelte";
import { cellsOf, pathOf } from "../../search/paths";
import type { Find, PuzzleSettings } from "../../search/replies";
import { followChecklist } from "../../search/world/checklist.svelte";
import { World } from "../../search/world/world.svelte";
import { Host } from "../host.svelte";
import { isCodeHiddenByLink } from "../screen/display";
import type { ChatSettings } from "../stream/chat";

type Settings = Pick<
  Reply<"/api/search/{world}/host">,
  "frozen" | "hide_code" | "nicknames" | "strict_words" | "teams"
> &
  ChatSettings & { seconds: number } & Pick<PuzzleSettings, "difficulty" | "clues_only">;

export const boxOfFind = (find: Find): Box => boxAround(cellsOf(pathOf(find)));

/**
 * The state that a world's console and its big screen both use, for the world in the page's
 * address.
 */
export class HostedWorld {
  readonly place = placeInPath();
  readonly world = new World(this.place.id, { spectator: true });
  readonly camera = new Camera({ x: 0, y: 0, scale: 32 });
  readonly host = new Host(this.place, {
    after: () => this.world.status?.title,
  });
  readonly checklist = followChecklist(this.world);

  /** Version 0.1.0 kept the choice to hide the code in the host's browser. */
  private readonly hiddenInBrowser = stored(`search.${this.place.id}.hide-code`, false);
  private awaitsHiding = $state(this.hiddenInBrowser.get());

  constructor() {
    const isHost = $derived(this.host.view.value !== undefined);
    $effect(() => {
      if (isHost && this.world.connection === "online") untrack(() => this.carryOverHiding());
    });
    $effect(() => {
      if (this.world.status?.hide_code) this.awaitsHiding = false;
    });
  }

  /** The code also stays hidden until the server has said that it may show. */
  get hidesCode(): boolean {
    const { status, connection } = this.world;
    const mayShow = status?.hide_code === false && connection !== "connecting";
    return !mayShow || isCodeHiddenByLink || this.awaitsHiding;
  }

  /** The clues that players cannot see yet. */
  get hiddenClues(): number {
    return this.checklist.value?.words.filter((each) => each.has_clue && !each.clue).length ?? 0;
  }

  change = (body: Partial<Settings>): Promise<boolean> =>
    this.host.change("", { method: "PATCH", body });

  freeze = (frozen: boolean): Promise<boolean> => this.change({ frozen });

  act = (action: "start" | "end" | "rematch" | "next" | "homework" | "answers"): Promise<boolean> =>
    this.host.change(`/actions/${action}`, { method: "POST" });

  /** Reveals or hides the clues of `words`, or of every word if none are given. */
  revealClues = (revealed: boolean, words?: string[]): Promise<boolean> =>
    this.host.change("/clues", { method: "PUT", body: { revealed, words } });

  private async carryOverHiding(): Promise<void> {
    if (this.hiddenInBrowser.get() && (await this.change({ hide_code: true }))) {
      this.hiddenInBrowser.set(false);
    }
  }
}
