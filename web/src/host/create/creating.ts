import { api, type Reply } from "../../net/api";
import { rememberHosted } from "../../net/hosted";
import type { Game } from "../../net/places";
import { hostPath, operatorKey, playPath } from "../keys";

/** Creates a game, keeps its key, and gives the page to open: its console, unless the host plays. */
export async function createPlace(
  game: Game,
  body: { title: string; words: string; language: string },
  playsToo: boolean,
): Promise<string> {
  const made = await api<Reply<`/api/${Game}`, "post">>(`/api/${game}`, {
    body,
    secret: operatorKey.get(),
  });
  const hosted = { game, title: body.title, id: made.id, key: made.host_key };
  rememberHosted(hosted);
  return playsToo ? playPath(hosted, hosted.key) : hostPath(hosted, "host", hosted.key);
}
