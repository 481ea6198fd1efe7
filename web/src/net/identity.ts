import { api, type ApiError, type Call, type Reply } from "./api";
import { forgetStored, stored } from "./stored";

export type Identity = Reply<"/api/auth", "post">;

/**
 * Tabs that open at once may each fetch an identity, and plain http has no Web Locks to stop them.
 * So each keeps what another has saved meanwhile, and sockets follow any later change.
 */
export const savedIdentity = stored<Identity | null>("player", null);

/** The nickname that this player last chose, which is offered wherever one is asked for. */
export const savedName = stored("name", "");

/**
 * Refused identities are kept, since a server that runs on other data for a while refuses good
 * tokens.
 */
const earlier = stored<Identity[]>("player.earlier", []);
const MOST_EARLIER = 3;
const refused = new Set<string>();

let fetching: Promise<Identity> | undefined;

/** A page's head may have asked for one already. See build/head-start.ts. */
const page = globalThis as { crowdwordsNewcomer?: Promise<Identity | null> };

async function fetchIdentity(): Promise<Identity> {
  const early = await page.crowdwordsNewcomer;
  delete page.crowdwordsNewcomer;
  const fetched = early ?? (await api<Identity>("/api/auth", { method: "POST" }));
  const player = savedIdentity.get() ?? fetched;
  refused.clear();
  savedIdentity.set(player);
  return player;
}

/** This browser's player, fetched on first use. */
export async function identity(): Promise<Identity> {
  return (
    savedIdentity.get() ?? (fetching ??= fetchIdentity().finally(() => (fetching = undefined)))
  );
}

/** What the games keep about a player, which the next one on this device must not inherit. */
const PERSONAL =
  /^(player\.earlier|wordle\.(record|solo)|practice\.\w+|search\.\w+\.(score|outbox|results|stencils))$/;

/** The id of the last player to have replaced another on purpose. */
const successor = stored("player.successor", 0);

/** Reloads this page when another tab calls `becomePlayer`, so that it shows nothing of the last one. */
export function reloadForNextPlayer(): void {
  const known = successor.get();
  successor.watch(() => successor.get() !== known && location.reload());
}

/** Replaces this browser's player for good. A game's page must then reload. */
export function becomePlayer(player: Identity, name: string): void {
  forgetStored(PERSONAL);
  savedName.set(name);
  savedIdentity.set(player);
  successor.set(player.id);
}

/** Swaps a refused token for an earlier one or for none, unless another tab has already done so. */
export function setTokenAside(token: string): void {
  const player = savedIdentity.get();
  refused.add(token);
  if (player?.token !== token) return;
  const others = earlier.get().filter((other) => other.token !== token);
  earlier.set([player, ...others].slice(0, MOST_EARLIER));
  savedIdentity.set(others.find((other) => !refused.has(other.token)) ?? null);
}

/** Calls the API as this player, and again as another while the token is refused. */
export async function apiAsPlayer<T = void>(path: string, call?: Call): Promise<T> {
  for (let tries = 0; ; tries++) {
    const { token } = await identity();
    try {
      return await api(path, { ...call, secret: token });
    } catch (error) {
      if ((error as ApiError).status !== 401 || tries > MOST_EARLIER) throw error;
      setTokenAside(token);
    }
  }
}
