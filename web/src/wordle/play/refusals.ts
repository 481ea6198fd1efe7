import { upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { hardModeFault } from "../marks";
import type { Room } from "../room";
import type { Refusal } from "./ballot";

export function explain({ word, reason }: Refusal, room: Room): string {
  const shown = upper(word);
  switch (reason) {
    case "too_short":
      return t("Too short: the word has {length} letters", { length: room.length });
    case "not_a_word":
      return t("{word} is not a word we know", { word: shown });
    case "already_played":
      return t("{word} was already played", { word: shown });
    case "too_late":
      return t("Too late for {word}: that round has closed", { word: shown });
    case "unconfirmed":
      return t("The link dropped, so {word} may not have counted", { word: shown });
    case "game_over":
      return t("The game is over. Wait for the next one");
    case "too_fast":
      return t("Too fast! Try again in a moment");
    case "hard_mode":
      return t("Hard mode: {fault}", {
        fault: hardModeFault(word, room.rows) ?? t("use every letter found"),
      });
    case "address_full":
      return t("Too many voters on your network this round");
    case "on_hold":
      return room.hold === "lobby" ? t("The host hasn’t started yet") : t("Voting is paused");
    case "struck":
      return t("The host struck out {word}. Pick another", { word: shown });
    case "chat_only":
      return t("Only the stream’s chat votes here");
    default:
      return t("That vote didn’t count. Try again");
  }
}
