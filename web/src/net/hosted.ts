import type { Game, Place } from "./places";
import { stored } from "./stored";

/** A room or world whose host key this browser holds. */
export interface HostedPlace extends Place {
  title: string;
  key: string;
}

const saved = stored<HostedPlace[]>("hosted", []);

const is = (place: HostedPlace, game: Game, id: string) =>
  place.game === game && place.id.toLowerCase() === id.toLowerCase();

/** The most recently remembered comes first. */
export const allHosted = (): HostedPlace[] => saved.get();

export const watchHosted = saved.watch;

export const findHosted = (game: Game, id: string): HostedPlace | undefined =>
  allHosted().find((place) => is(place, game, id));

export function forgetHosted(game: Game, id: string): void {
  saved.set(allHosted().filter((place) => !is(place, game, id)));
}

export function rememberHosted(place: HostedPlace): void {
  saved.set([place, ...allHosted().filter((other) => !is(other, place.game, place.id))]);
}
