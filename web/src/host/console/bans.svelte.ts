import type { Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { t } from "../../ui/text";
import type { Host } from "../host.svelte";

const REFRESH_MS = 10_000;

type BanList = Reply<"/api/{game}/{place}/bans">;
export type Person = BanList["bans"][number];

/** The players whom a host has removed. */
export class Bans {
  private list: Fetched<BanList>;

  constructor(private host: Host) {
    this.list = new Fetched(async () => (host.view.value ? host.ask("/bans") : { bans: [] }), {
      after: () => host.view.value !== undefined,
      everyMs: REFRESH_MS,
    });
  }

  get all(): Person[] {
    return this.list.value?.bans ?? [];
  }

  has = (id: Person["id"]): boolean => this.all.some((each) => each.id === id);

  async add({ id, name }: Person): Promise<void> {
    const call = { method: "PUT", body: { name } } as const;
    await this.host.change(`/bans/${id}`, call, () => t("{name} is banned", { name }));
    await this.list.refresh();
  }

  async lift({ id, name }: Person): Promise<void> {
    await this.host.change(`/bans/${id}`, { method: "DELETE" }, () =>
      t("{name} can come back", { name }),
    );
    await this.list.refresh();
  }
}
