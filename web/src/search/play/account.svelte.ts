import { apiAsPlayer } from "../../net/identity";
import { stored, type Stored } from "../../net/stored";
import type { Score } from "../replies";
import type { World } from "../world/world.svelte";

/** The player's standing in one world, remembered for when the server cannot be asked. */
export class Account {
  standing: Score | null;
  private readonly saved: Stored<Score | null>;
  private changes = 0;

  constructor(private readonly world: World) {
    this.saved = stored(`search.${world.id}.score`, null);
    this.standing = $state.raw(this.saved.get());
  }

  async refresh(): Promise<void> {
    const { changes } = this;
    const standing = await apiAsPlayer<Score>(`${this.world.base}/score`).catch(() => undefined);
    // If a claim settled during the request, the reply may be out of date.
    if (changes !== this.changes) return this.refresh();
    if (standing) this.saved.set((this.standing = standing));
  }

  /** Takes the totals that come with a claim's outcome, or with taking one back. */
  update({ score, words }: Pick<Score, "score" | "words">): void {
    this.changes++;
    if (this.standing) this.saved.set((this.standing = { ...this.standing, score, words }));
  }
}
