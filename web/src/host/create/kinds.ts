import { t } from "../../ui/text";
import type { Preset, Settings } from "../room/settings";

/** What the form offers. Each starts from one of the API's presets, and may send more settings. */
export const ROOM_KINDS = {
  friends: {
    name: t("Friends"),
    about: t("A match, with points and a podium."),
    preset: "friends",
    more: { nicknames: true },
  },
  classroom: {
    name: t("Classroom"),
    about: t("A lobby, nicknames and time to think."),
    preset: "classroom",
  },
  stream: {
    name: t("Stream"),
    about: t("Your chat votes, with an OBS overlay."),
    preset: "stream",
  },
  solo: { name: t("Solo"), about: t("Just you. Each guess plays at once."), preset: "solo" },
  endless: {
    name: t("Endless"),
    about: t("Quick votes, one word after another."),
    preset: "friends",
  },
} satisfies Record<string, RoomKind>;

export interface RoomKind {
  name: string;
  about: string;
  preset: Preset;
  more?: Partial<Settings>;
}

export const WORLD_KINDS = {
  friends: { name: t("Friends"), about: t("A match: race the clock for the same letters.") },
  classroom: { name: t("Classroom"), about: t("A puzzle for each pupil, from your list.") },
  stream: { name: t("Stream"), about: t("Your chat finds the words, level after level.") },
  endless: { name: t("Endless"), about: t("Hunt together on a grid with no edge.") },
};

/** The settings with which a console plays its list in the other game. */
export const OTHER_GAME = {
  wordle: {
    classroom: { preset: "classroom" },
    friends: { lobby: true, nicknames: true, match_games: 5 },
  },
  search: {
    classroom: { mode: "puzzle", lobby: true, nicknames: true, strict_words: true },
    friends: { mode: "match", lobby: true, nicknames: true, strict_words: true },
  },
};
