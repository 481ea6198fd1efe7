import type { Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { apiAsPlayer } from "../../net/identity";
import { fetchMe } from "../../net/me";
import { stored, type Stored } from "../../net/stored";
import { paced } from "../paced.svelte";
import type { Score } from "../replies";
import type { World } from "../world/world.svelte";

/** Any bonus that moves may have come to this player, and a busy world has many. */
const BONUSES_MS = 5000;

/**
 * The player's standing and nickname in one world. The standing is stored, for other tabs and for
 * when the server cannot be asked. Make it while a component starts.
 */
export class Account {
  standing: Score | null;
  /** Its value is undefined in a world without nicknames. */
  readonly me: Fetched<Reply<"/api/{game}/{place}/me"> | undefined>;
  private readonly score: Fetched<void>;
  private readonly saved: Stored<Score | null>;
  private changes = 0;

  constructor(private readonly world: World) {
    this.saved = stored(`search.${world.id}.score`, null);
    this.standing = $state.raw(this.saved.get());
    this.saved.watch(() => {
      this.changes++;
      this.standing = this.saved.get();
    });
    const bonuses = paced(() => world.status?.bonuses_moved, BONUSES_MS);
    this.score = new Fetched(() => this.load(), { after: () => `${world.edition}/${bonuses()}` });
    this.me = new Fetched(
      async () =>
        world.status?.nicknames ? fetchMe({ game: "search", id: world.id }, true) : undefined,
      { after: () => world.status?.nicknames, sharedAs: `crowdwords.search.${world.id}.me` },
    );
  }

  refresh(): void {
    void this.score.refresh();
  }

  /** Takes the totals that come with a claim's outcome, or with taking one back. */
  update({ score, words }: Pick<Score, "score" | "words">): void {
    this.changes++;
    if (this.standing) this.saved.set((this.standing = { ...this.standing, score, words }));
    else this.refresh();
  }

  private async load(): Promise<void> {
    const { changes, world } = this;
    if (!world.status) return;
    const standing = await apiAsPlayer<Score>(`${world.base}/score`);
    // If a claim settled during the request, the reply may be out of date.
    if (changes !== this.changes) return this.load();
    this.saved.set((this.standing = standing));
  }
}
