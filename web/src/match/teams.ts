import { t } from "../ui/text";

export interface Team {
  /** From 1, as the server counts. */
  number: number;
  name: string;
  /** A bright fill that is alike in both themes. Text on it is --on-bright. */
  colour: string;
  /** A filled path on a 24 x 24 grid, for an SVG or a canvas's Path2D. */
  shape: string;
}

/** Wordle's marks are a blue disc and an orange diamond, so no team has those colours or shapes. */
export const TEAMS: readonly Team[] = [
  {
    number: 1,
    name: t("Hearts"),
    colour: "#ff7eb0",
    shape: "M12 21.5 3.6 13A5.5 5.5 0 0 1 12 6a5.5 5.5 0 0 1 8.4 7z",
  },
  {
    number: 2,
    name: t("Pines"),
    colour: "#62dfc0",
    shape: "M12 1.5 18.5 10H16l5 8h-7v4h-4v-4H3l5-8H5.5z",
  },
  {
    number: 3,
    name: t("Stars"),
    colour: "#ffd45e",
    shape: "m12 1.5 3.2 6.7 7.3 1-5.3 5.1 1.3 7.2L12 18l-6.5 3.5 1.3-7.2-5.3-5.1 7.3-1z",
  },
  { number: 4, name: t("Bolts"), colour: "#c79bff", shape: "M15 1 4 14h6.5L9 23l11-13h-6.5z" },
];

/** In a game that chat plays, its team and a lone rival are named for who is in them. */
export const chatsTeam = { number: 0 };

export function teamOf(number?: number | null): Team | undefined {
  const team = TEAMS[(number ?? 0) - 1];
  if (team && number === chatsTeam.number) return { ...team, name: t("Viewers") };
  return team && chatsTeam.number === 2 ? { ...team, name: t("Hosts") } : team;
}
