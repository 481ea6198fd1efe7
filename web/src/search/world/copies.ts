import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";
import { ENGLISH } from "../../ui/letters";
import type { Description } from "../replies";

const SAVE_MS = 500;
/** Saving runs on the main thread, so each batch is kept small. */
const SAVED_AT_ONCE = 24;
const MAX_COPIES = 3000;

const store = createStore("crowdwords-search", "copies");

/**
 * What this browser last saw of a world, for speed and for playing offline.
 * All but the description belongs to an edition, which a restored backup or an erasure ends.
 * Where storage fails there are simply no copies.
 */
export class Copies {
  private edition = "";
  private readonly unsaved = new Map<string, unknown>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly world: string) {
    // A phone may end a hidden page without running its timers.
    document.addEventListener("visibilitychange", () => document.hidden && this.flush());
  }

  async description(): Promise<Description | undefined> {
    const [copy] = await this.read<Description>([`${this.world}/`]);
    if (!copy || copy.language) return copy;
    // Earlier versions saved only English worlds, and did not say so.
    const { language, alphabet } = ENGLISH;
    return { ...copy, language, grid: { ...copy.grid, alphabet }, spellings: {}, planets: [] };
  }

  /** Saves the description, and deletes the copies of other editions. */
  describe(description: Description): void {
    const edition = `${this.world}/${description.epoch}/${description.moderated}/`;
    if (edition === this.edition) return this.write(`${this.world}/`, description);
    this.edition = edition;
    this.unsaved.clear();
    // The world cannot open offline without this, so it does not wait for a batch.
    this.unsaved.set(`${this.world}/`, description);
    void this.flush();
    void this.prune();
  }

  /** Deletes every copy, for a world that has been deleted. */
  forget(): void {
    this.edition = "";
    this.unsaved.clear();
    void this.prune();
  }

  async load<Copy>(names: string[]): Promise<(Copy | undefined)[]> {
    const { edition } = this;
    const copies = await this.read<Copy>(names.map((name) => edition + name));
    return edition === this.edition ? copies : [];
  }

  save(name: string, copy: unknown): void {
    this.write(this.edition + name, copy);
  }

  private async read<Copy>(names: string[]): Promise<(Copy | undefined)[]> {
    try {
      return names.length ? await getMany(names, store) : [];
    } catch {
      return [];
    }
  }

  private write(key: string, value: unknown): void {
    this.unsaved.set(key, value);
    this.timer ??= setTimeout(() => this.flush(), SAVE_MS);
  }

  private async flush(): Promise<void> {
    while (this.unsaved.size) {
      const batch = [...this.unsaved].slice(0, SAVED_AT_ONCE);
      for (const [key] of batch) this.unsaved.delete(key);
      try {
        await setMany(batch, store);
      } catch {
        this.unsaved.clear();
      }
    }
    this.timer = undefined;
  }

  private async prune(): Promise<void> {
    try {
      const all = await keys<string>(store);
      const isOld = (key: string) =>
        key.startsWith(`${this.world}/`) && !(this.edition && key.startsWith(this.edition));
      // Over the limit, a random share is deleted. Copies that are in use are soon saved again.
      const isExcess = () => Math.random() * all.length > MAX_COPIES;
      const isDescription = (key: string) => key.endsWith("/");
      await delMany(
        all.filter((key) =>
          isDescription(key) ? !this.edition && isOld(key) : isOld(key) || isExcess(),
        ),
        store,
      );
    } catch {
      // Nothing was stored.
    }
  }
}
