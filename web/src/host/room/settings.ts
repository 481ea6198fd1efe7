import type { Reply } from "../../net/api";
import { NO_CHAT } from "../stream/chat";

/** docs/protocol-wordle.md says what each setting means. */
export type Settings = Reply<"/api/wordle/{room}/host">["settings"];

const DEFAULTS: Settings = {
  vote_seconds: 10,
  match_games: 0,
  teams: 0,
  cooldown_seconds: 10,
  hard_mode: false,
  strict_words: false,
  any_guess: false,
  close_early: true,
  voters_per_address: 0,
  instant: false,
  lobby: false,
  wait_for_next: false,
  secret_ballot: false,
  clue_at_start: false,
  nicknames: false,
  hide_code: false,
  chat_only: false,
  ...NO_CHAT,
};

export interface SettingsProps {
  settings: Settings;
  onchange: (changes: Partial<Settings>) => unknown;
}

/** The server applies a preset. These copies fill in the form, and a test keeps them alike. */
export const PRESETS = {
  friends: DEFAULTS,
  classroom: {
    ...DEFAULTS,
    lobby: true,
    wait_for_next: true,
    nicknames: true,
    strict_words: true,
    secret_ballot: true,
    clue_at_start: true,
    vote_seconds: 45,
  },
  stream: { ...DEFAULTS, hide_code: true, voters_per_address: 5, vote_seconds: 20 },
  solo: { ...DEFAULTS, instant: true, cooldown_seconds: 6 },
} satisfies Record<string, Settings>;

export type Preset = keyof typeof PRESETS;
