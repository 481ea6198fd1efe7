// What a host can do to a room as it stands. The console and the big screen offer the same.

import { arrow, check, pause } from "../../ui/icons";
import { t } from "../../ui/text";
import type { Room } from "../../wordle/room";
import { bulb, play } from "../icons";

export type Action =
  "start" | "pause" | "resume" | "close" | "skip" | "next" | "end" | "rematch" | "clue";

export interface Step {
  action: Action;
  label: string;
  icon: string;
}

type RoomProgress = Pick<Room, "state" | "hold" | "ending" | "match"> & { info: { clue: string } };

/**
 * Returns the host's usual next action. There is none while the room waits for a first vote, nor
 * while a row is revealed, when a press may still be meant for the vote that has just closed.
 */
export function nextStep(
  { state, hold, ending, match }: RoomProgress,
  isRevealing = false,
  hasNewList = false,
): Step | undefined {
  if (match?.phase === "countdown" && hold === "lobby") return;
  if (hold === "lobby") return { action: "start", label: t("Start"), icon: play };
  if (hold === "paused") return { action: "resume", label: t("Resume"), icon: play };
  if (isRevealing) return;
  if (hold === "finished" && match?.games)
    return { action: "rematch", label: t("Rematch"), icon: play };
  if (hold === "finished" && hasNewList)
    return { action: "next", label: t("Play the new list"), icon: play };
  if (hold === "finished") return { action: "next", label: t("Play the list again"), icon: play };
  if (ending) return { action: "next", label: t("Next word"), icon: arrow };
  if (state === "voting") return { action: "close", label: t("Close the vote"), icon: check };
}

export function clueStep(
  { hold, ending, info }: RoomProgress,
  hasClues: boolean,
): Step | undefined {
  if (hasClues && hold !== "lobby" && !ending && !info.clue) {
    return { action: "clue", label: t("Show the clue"), icon: bulb };
  }
}

export function pauseStep({ hold }: RoomProgress): Step | undefined {
  if (hold === "none" || hold === "chat")
    return { action: "pause", label: t("Pause"), icon: pause };
}
