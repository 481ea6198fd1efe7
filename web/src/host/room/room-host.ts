import type { Reply } from "../../net/api";
import type { Place } from "../../net/places";
import { upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import type { Room } from "../../wordle/room";
import { Host } from "../host.svelte";
import type { Settings } from "./settings";
import type { Action } from "./steps";

const REFRESH_MS = 1500;

export type RoomView = Reply<"/api/wordle/{room}/host">;

export type RoomHost = Host<RoomView>;

/** The socket tells nothing of players or of chat, so the view is polled while a page shows those. */
export const hostOfRoom = (
  place: Place,
  room: () => Room | undefined,
  {
    showsPlayers = () => true,
    showsVotes = true,
  }: { showsPlayers?: () => boolean; showsVotes?: boolean } = {},
): RoomHost =>
  new Host(
    place,
    {
      after: () => `${room()?.tag}/${room()?.revision}/${showsPlayers()}`,
      get everyMs() {
        return showsPlayers() ? REFRESH_MS : undefined;
      },
    },
    showsVotes ? "" : "?votes=false",
  );

export const configure = (
  host: RoomHost,
  body: Partial<Settings>,
  isVoting = false,
): Promise<boolean> =>
  host.change("", { method: "PATCH", body }, () =>
    body.secret_ballot === false
      ? t("Saved. Votes that were cast in secret stay so until their word is over")
      : isVoting && body.hard_mode
        ? t("Saved. Hard mode starts with the next round")
        : t("Saved"),
  );

export const act = (host: RoomHost, action: Action): Promise<boolean> =>
  host.change(`/actions/${action}`, { method: "POST" });

export const strike = (host: RoomHost, word: string): Promise<boolean> =>
  host.change(`/struck/${encodeURIComponent(word)}`, { method: "PUT" }, () =>
    t("{word} is struck", { word: upper(word) }),
  );

export const allow = (host: RoomHost, word: string): Promise<boolean> =>
  host.change(`/struck/${encodeURIComponent(word)}`, { method: "DELETE" }, () =>
    t("{word} is allowed", { word: upper(word) }),
  );
