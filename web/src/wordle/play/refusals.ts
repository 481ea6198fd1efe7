import { hardModeFault } from "../marks";
import type { Room } from "../room";
import type { Refusal } from "./ballot";

export function explain({ word, reason }: Refusal, room: Room): string {
  const shown = word.toUpperCase();
  switch (reason) {
    case "too_short":
      return `Too short: the word has ${room.length} letters`;
    case "not_a_word":
      return `${shown} is not a word we know`;
    case "already_played":
      return `${shown} was already played`;
    case "too_late":
      return `Too late for ${shown}: that round has closed`;
    case "unconfirmed":
      return `The link dropped, so ${shown} may not have counted`;
    case "game_over":
      return "The game is over. Wait for the next one";
    case "too_fast":
      return "Too fast! Try again in a moment";
    case "hard_mode":
      return `Hard mode: ${hardModeFault(word, room.rows) ?? "use every letter found"}`;
    case "address_full":
      return "Too many voters on your network this round";
    case "on_hold":
      return room.hold === "lobby" ? "The host hasn’t started yet" : "Voting is paused";
    case "struck":
      return `The host struck out ${shown}. Pick another`;
    case "chat_only":
      return "Only Twitch chat votes here";
    default:
      return "That vote didn’t count. Try again";
  }
}
