import { PRESETS, type Preset, type Settings } from "../room/settings";

/** What the form offers. Each starts from one of the API's presets, and may send more settings. */
export const ROOM_KINDS = {
  friends: {
    name: "Friends",
    about: "A match, with points and a podium.",
    preset: "friends",
    more: { nicknames: true },
  },
  classroom: { ...PRESETS.classroom, preset: "classroom" },
  stream: { ...PRESETS.stream, preset: "stream" },
  solo: { ...PRESETS.solo, preset: "solo" },
  endless: { name: "Endless", about: "Quick votes, one word after another.", preset: "friends" },
} satisfies Record<string, RoomKind>;

export interface RoomKind {
  name: string;
  about: string;
  preset: Preset;
  more?: Partial<Settings>;
}

export const WORLD_KINDS = {
  friends: { name: "Friends", about: "A match: race the clock for the same letters." },
  endless: { name: "Endless", about: "Hunt together on a grid with no edge." },
};
