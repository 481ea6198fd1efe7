// A link that carries a player and their hosted games to another device, all in its fragment.

import { api, type ApiError, type Reply } from "./api";
import type { HostedPlace } from "./hosted";
import type { Identity } from "./identity";
import { pagePath, type Game } from "./places";

type KeyedPlace = Omit<HostedPlace, "title">;

export interface Transfer {
  token: string;
  /** The player's chosen name, which may be empty. */
  name: string;
  hosted: KeyedPlace[];
}

/** A transfer as far as the server has confirmed it. */
export interface CheckedTransfer {
  player: Identity;
  name: string;
  hosted: HostedPlace[];
}

const HOSTED = /^(wordle|search)\.(\w+)\.(.+)$/;

/** Titles are left out, to keep the QR code easy to scan. */
export function writeTransfer({ token, name, hosted }: Transfer): string {
  const places = hosted.map(({ game, id, key }) => ["host", `${game}.${id}.${key}`]);
  return `#${new URLSearchParams([["player", token], ["name", name], ...places])}`;
}

export function readTransfer(fragment: string): Transfer | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const token = fields.get("player");
  if (!token) return;
  const hosted = fields.getAll("host").flatMap((text) => {
    const [, game, id, key] = HOSTED.exec(text) ?? [];
    return id && key ? [{ game: game as Game, id, key }] : [];
  });
  return { token, name: fields.get("name") ?? "", hosted };
}

/** Throws an ApiError if the token is refused. Games that are gone, or that a key does not open, are left out. */
export async function checkTransfer({ token, name, hosted }: Transfer): Promise<CheckedTransfer> {
  const me = await api<Reply<"/api/{game}/{place}/me">>("/api/wordle/main/me", { secret: token });
  const opened: HostedPlace[] = [];
  for (const place of hosted) {
    try {
      const path = `/api${pagePath(place)}/host`;
      const { title } = await api<{ title: string }>(path, { secret: place.key });
      opened.push({ ...place, title });
    } catch (error) {
      if (![401, 403, 404].includes((error as ApiError).status)) throw error;
    }
  }
  const { language } = await api<Reply<"/api/server">>("/api/server");
  return { player: { id: me.id, name: me.name, token, language }, name, hosted: opened };
}
