import { api, type ApiError, type Call } from "../net/api";
import { findHosted, watchHosted } from "../net/hosted";
import { pagePath, type Place } from "../net/places";
import { toast } from "../ui/notices.svelte";

let changes = $state(0);
watchHosted(() => changes++);

/** The host key that this browser holds for a place, if any. It follows changes in other tabs. */
export function hostKeyOf({ game, id }: Place): string | undefined {
  void changes;
  return findHosted(game, id)?.key;
}

/** Makes a change from a host's playing page, and toasts a refusal. `path` follows the place's own. */
export const changeAsHost = (place: Place, path: string, call?: Call): Promise<void> =>
  api(`/api${pagePath(place)}${path}`, { method: "POST", ...call, secret: hostKeyOf(place) }).catch(
    (error: ApiError) => toast(error.message, "bad"),
  );
