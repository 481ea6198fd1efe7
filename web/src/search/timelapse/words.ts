// The words of a time-lapse: fetching them, and keeping them free of any that have gone.

import { api, request, type ApiError, type Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { clamp, EDGE, widen, type Box } from "../box";
import { paced } from "../paced.svelte";
import { crowdWithin } from "../world/crowd";
import type { World } from "../world/world.svelte";

/** After a word is taken back, a page fetches again at a rate of at most this many words. */
const WORDS_A_SECOND = 10_000;
const LONGEST_REST_MS = 20_000;

/** Paths with the oldest first. Each shape carries its ink, as the painter takes it. */
export interface Words {
  box: Box;
  xs: Int32Array;
  ys: Int32Array;
  shapes: Int32Array;
}

/** The whole cells of the grid that a box meets. */
function cellsMeeting({ x, y, width, height }: Box): Box {
  const [left, top] = [x, y].map((n) => clamp(Math.floor(n), -EDGE, EDGE - 1)) as [number, number];
  const length = (from: number, to: number) => clamp(Math.ceil(to), from + 1, EDGE) - from;
  return { x: left, y: top, width: length(left, x + width), height: length(top, y + height) };
}

/** Where the world's words are, less any that lie far from the rest. */
async function crowdOf(world: World): Promise<Box | null> {
  const { bounds } = await api<Reply<"/api/search/{world}/overview">>(`${world.base}/overview`);
  return bounds && widen(await crowdWithin(world, bounds), 2);
}

async function fetchWords(world: World, area: Box, until: number): Promise<Words> {
  const box = cellsMeeting(area);
  const query = Object.entries({ ...box, until }).map((pair) => pair.join("="));
  const reply = await request(`${world.base}/timelapse?${query.join("&")}`);
  const numbers = new Int32Array(await reply.arrayBuffer());
  const count = numbers.length / 3;
  const column = (n: number) => numbers.subarray(n * count, (n + 1) * count);
  return { box, xs: column(0), ys: column(1), shapes: column(2) };
}

const areSame = (a: Words, b: Words): boolean =>
  (["xs", "ys", "shapes"] as const).every(
    (name) => a[name].length === b[name].length && a[name].every((n, i) => n === b[name][i]),
  );

export interface Followed {
  /** Undefined until they are known to hold no erased word. The same words are the same object. */
  readonly words?: Words;
  readonly error?: ApiError;
  refresh(): Promise<void>;
}

/** Follows the words in `view`, or in the `whole` world. Call it while a component starts. */
export function followWords(world: World, view: Box, whole: () => boolean): Followed {
  const subject = () => `${world.edition}/${whole()}`;
  const fetched: Fetched<{ about: string; until: number; words: Words }> = new Fetched(
    async () => {
      const about = subject();
      const before = fetched.value?.about === about ? fetched.value : undefined;
      // The status reports a word as gone only if it has counted it, so later ones are left out.
      const until = before?.until ?? world.status?.recent[0]?.serial ?? 0;
      const area = before?.words.box ?? ((whole() && (await crowdOf(world))) || view);
      const words = await fetchWords(world, area, until);
      return { about, until, words: before && areSame(before.words, words) ? before.words : words };
    },
    { after: () => `${subject()}/${removals()}` },
  );
  const removals = paced(
    () => world.removals,
    () =>
      fetched.error
        ? LONGEST_REST_MS
        : 1000 * Math.max(1, (fetched.value?.words.xs.length ?? 0) / WORDS_A_SECOND),
  );
  return {
    get words() {
      return !fetched.error && fetched.value?.about === subject() ? fetched.value.words : undefined;
    },
    get error() {
      return fetched.error;
    },
    refresh: fetched.refresh,
  };
}
