import { api } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import type { Checklist, WorldStatus } from "../replies";
import type { World } from "./world.svelte";

const COPY = "checklist";

/** Applies a reply that may hold only the changed words, and the finders' present names. */
function updated(held: Checklist | undefined, reply: Checklist): Checklist {
  if (!held || !reply.since) return reply;
  const changed = new Map(reply.words.map((each) => [each.word, each]));
  const names = new Map(reply.finders?.map(({ player, name }) => [player, name]));
  const words = held.words.map((each) => {
    const name = each.find && names.get(each.find.player);
    return changed.get(each.word) ?? (name ? { ...each, find: { ...each.find!, name } } : each);
  });
  return { ...reply, words };
}

const versionOf = (status?: WorldStatus) =>
  [status?.epoch, status?.moderated, status?.names_version, status?.checklist?.version].join();

/**
 * A host's list, kept current, or as last seen while the server cannot be reached. It is fetched
 * whole once, and from then on only its changes are.
 */
export function followChecklist(world: World): Fetched<Checklist | undefined> {
  /** The latest list from the server, and the status that it was asked under. */
  let held: { list: Checklist; status: WorldStatus } | undefined;
  let loading: Promise<Checklist | undefined> = Promise.resolve(undefined);
  // Each request builds on the reply before it, so they go one at a time.
  const checklist: Fetched<Checklist | undefined> = new Fetched(
    () => (loading = loading.then(load, load)),
    { after: () => versionOf(world.status) },
  );

  async function load(): Promise<Checklist | undefined> {
    const { status } = world;
    if (!status?.checklist) return;
    if (held?.status.epoch !== status.epoch) held = undefined;
    if (held && versionOf(held.status) === versionOf(status)) return held.list;
    const names = held?.status.names_version !== status.names_version;
    const query = held ? `?since=${held.list.version}&names=${names}` : "";
    try {
      const reply = await api<Checklist>(`${world.base}/checklist${query}`);
      held = { list: updated(held?.list, reply), status };
      if (world.status?.epoch === status.epoch) world.copies.save(COPY, held.list);
      return held.list;
    } catch (error) {
      const [copy] = await world.copies.load<Checklist>([COPY]);
      checklist.value ??= copy;
      throw error;
    }
  }

  return checklist;
}
