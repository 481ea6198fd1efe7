import type { ApiError, Reply } from "./api";
import { isFinal } from "./fetched.svelte";
import { apiAsPlayer, savedName } from "./identity";
import { pagePath, type Place } from "./places";

type Me = Reply<"/api/{game}/{place}/me">;

/** The remembered name, if this page's game has turned it down. */
let refused = "";

/**
 * Fetches this player as a game knows them. A hosted game with nicknames is first given the name
 * that the browser remembers. A public game is not, since strangers would see it.
 */
export async function fetchMe(place: Place, nicknames?: boolean): Promise<Me> {
  const path = `/api${pagePath(place)}/me`;
  const me = await apiAsPlayer<Me>(path);
  const nickname = savedName.get();
  if (!nicknames || me.nickname || place.id === "main" || !nickname || nickname === refused)
    return me;
  return apiAsPlayer<Me>(path, { method: "PUT", body: { nickname } }).catch((error: ApiError) => {
    if (!isFinal(error)) throw error;
    refused = nickname;
    return me;
  });
}
