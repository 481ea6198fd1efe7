import { api } from "./api";
import { identity } from "./identity";
import { pagePath, placeInPath, type Game, type Place } from "./places";
import { stored } from "./stored";

/** A room or world whose host key this browser holds. */
export interface HostedPlace extends Place {
  title: string;
  key: string;
}

const saved = stored<HostedPlace[]>("hosted", []);

/** The key that a host's Play link brought. It is not saved, since it has not been checked. */
let linked: HostedPlace[] = [];

const is = (place: HostedPlace, game: Game, id: string) =>
  place.game === game && place.id.toLowerCase() === id.toLowerCase();

/** The most recently remembered comes first. */
export const allHosted = (): HostedPlace[] => saved.get();

export const watchHosted = saved.watch;

export const findHosted = (game: Game, id: string): HostedPlace | undefined =>
  [...allHosted(), ...linked].find((place) => is(place, game, id));

export function forgetHosted(game: Game, id: string): void {
  saved.set(allHosted().filter((place) => !is(place, game, id)));
}

export function rememberHosted(place: HostedPlace): void {
  saved.set([place, ...allHosted().filter((other) => !is(other, place.game, place.id))]);
}

/** If this fails or comes late, the game's page says that it is locked, and keeps trying. */
export const passTheLock = (place: Place, key?: string): Promise<void> =>
  identity()
    .then(({ id }) => api(`/api${pagePath(place)}/bans/${id}`, { method: "DELETE", secret: key }))
    .catch(() => {});

/**
 * Where storage is blocked, each page is a new player who holds no key. So a host's Play link
 * carries the key, and the tab's history keeps it for a reload.
 */
export function takeKeyFromPlayLink(): void {
  const key: string | undefined = /^#host=(.+)/.exec(location.hash)?.[1] ?? history.state?.playKey;
  if (!key) return;
  history.replaceState({ playKey: key }, "", location.pathname + location.search);
  const place = placeInPath();
  linked = [{ ...place, title: "", key }];
  void passTheLock(place, key);
}
