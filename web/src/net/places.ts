import { t } from "../ui/text";
import { api, type Reply } from "./api";

export type Game = "wordle" | "search";

/** A room or a world. */
export interface Place {
  game: Game;
  id: string;
}

/** `reachable` is false when only the server's own machine can open `url`. */
export type Invitation = Reply<"/api/{game}/{place}/join">;

export const GAMES: Record<Game, { name: string; shortName: string }> = {
  wordle: { name: t("Crowd Wordle"), shortName: t("Crowd Wordle") },
  search: { name: t("Infinite Word Search"), shortName: t("Word Search") },
};

/**
 * Reads the place from this page's path. The server has already redirected any other spelling of a
 * code.
 */
export function placeInPath(): Place {
  const [, game, id = "main"] = location.pathname.split("/");
  return { game: game as Game, id };
}

export const pagePath = ({ game, id }: Place): string => `/${game}/${id}`;

export const nameOf = ({ game }: Place, title?: string): string => title || GAMES[game].name;

/** Asks whether this server lets visitors create rooms and worlds. */
export const isCreationAllowed = async (): Promise<boolean> =>
  (await api<Reply<"/api/server">>("/api/server")).creation;
