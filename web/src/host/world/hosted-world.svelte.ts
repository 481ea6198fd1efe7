import { api } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { placeInPath } from "../../net/places";
import { stored, type Stored } from "../../net/stored";
import { boxAround, type Box } from "../../search/box";
import { Camera } from "../../search/map/camera.svelte";
import { cellsOf, pathOf } from "../../search/paths";
import type { Find, Leaderboard } from "../../search/replies";
import { followChecklist } from "../../search/world/checklist.svelte";
import { World } from "../../search/world/world.svelte";
import { Host } from "../host.svelte";
import { isCodeHiddenByLink } from "../screen/display";

/** Whether a world's code is kept off the screen. This browser's tabs share the choice. */
class CodeVisibility {
  hidesCode: boolean;
  private readonly saved: Stored<boolean>;

  constructor(world: string) {
    this.saved = stored(`search.${world}.hide-code`, false);
    const read = () => isCodeHiddenByLink || this.saved.get();
    this.hidesCode = $state(read());
    this.saved.watch(() => (this.hidesCode = read()));
  }

  set = (hidesCode: boolean): void => this.saved.set((this.hidesCode = hidesCode));
}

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
  readonly codeVisibility = new CodeVisibility(this.place.id);
  readonly checklist = followChecklist(this.world);

  /** Follows the leaderboard for as long as the calling component is shown. */
  leaders = (limit: number): Fetched<Leaderboard> =>
    new Fetched(() => api(`${this.world.base}/leaderboard?limit=${limit}`), {
      after: () => this.world.status?.totals.letters,
    });

  /** The clues that players cannot see yet. */
  get hiddenClues(): number {
    return this.checklist.value?.words.filter((each) => each.has_clue && !each.clue).length ?? 0;
  }

  freeze = (frozen: boolean): Promise<boolean> =>
    this.host.change("", { method: "PATCH", body: { frozen } });

  /** Reveals or hides the clues of `words`, or of every word if none are given. */
  revealClues = (revealed: boolean, words?: string[]): Promise<boolean> =>
    this.host.change("/clues", { method: "PUT", body: { revealed, words } });
}
