import { api, type Reply } from "../net/api";
import { Fetched } from "../net/fetched.svelte";
import { savedIdentity } from "../net/identity";
import { pagePath, type Place } from "../net/places";
import { paced } from "./pacing";

export type Standings = Reply<"/api/{game}/{place}/standings">;
export type Row = Standings["players"][number];
export type Period = Standings["period"];

const ASSUMED_CROWD = 100;

export interface StandingsProps {
  place: Place;
  /** Anything that changes when the points, names or teams may have. */
  version?: unknown;
  /** How many are playing. The more there are, the longer a phone may wait before it fetches. */
  crowd?: number;
  /** For the big screen, which has no row of its own and fetches at once. */
  big?: boolean;
}

/** Without a `period`, the server gives the match's standings, or else today's. */
export function fetchStandings(
  props: () => StandingsProps & { period?: Period; limit?: number },
): Fetched<Standings> {
  function load() {
    const { place, big, period, limit = 10 } = props();
    const path = `/api${pagePath(place)}/standings?limit=${limit}`;
    const secret = big ? undefined : savedIdentity.get()?.token;
    return api<Standings>(period ? `${path}&period=${period}` : path, { secret });
  }
  const crowd = () => (props().big ? 0 : (props().crowd ?? ASSUMED_CROWD));
  const loadInTurn = paced(load, crowd);
  let period = props().period;
  return new Fetched(
    () => {
      // Only this player has changed the period, so there is no crowd to wait for.
      const isSwitch = period !== props().period;
      period = props().period;
      return isSwitch ? load() : loadInTurn();
    },
    { after: () => JSON.stringify([props().version, props().period]) },
  );
}

export const isSame = (row: Row, other?: Row | null): boolean =>
  row.name === other?.name && row.rank === other.rank;
