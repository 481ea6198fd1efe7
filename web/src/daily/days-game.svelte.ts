import type { ApiError } from "../net/api";
import { Fetched } from "../net/fetched.svelte";
import { apiAsPlayer } from "../net/identity";
import { dailyLanguage } from "./language.svelte";
import { REFRESH_MS } from "./today";

export const isWrongDay = (error: unknown): boolean =>
  !!(error as ApiError).code?.startsWith("day_");

/** This player's game of one day. One that has begun stays on the screen when midnight passes. */
export abstract class DaysGame<Game extends { date: string; language: string }> {
  game = $state.raw<Game>();
  readonly fetched = new Fetched(() => this.load(), { everyMs: REFRESH_MS });
  /** The date of the game to stay with. Without one, it is today's. */
  private date?: string;
  /** Rises whenever a reply that is on its way could be out of date. */
  private turn = 0;

  constructor(
    private path: string,
    private language: string,
  ) {}

  /** Goes to today's game, or to an unfinished one of the day before. */
  open = (date?: string): Promise<void> => {
    this.date = date;
    return this.fetched.refresh();
  };

  protected abstract hasBegun(game: Game): boolean;

  /** Makes a move in the game that is shown. Throws an ApiError. */
  protected async post(call: string, body: object): Promise<void> {
    const { language, date } = this.game!;
    dailyLanguage.keep();
    const game = await apiAsPlayer<Game>(this.path + call, { body: { ...body, language, date } });
    this.turn++;
    this.show(game);
  }

  protected show(game: Game): void {
    this.game = game;
    this.date = this.hasBegun(game) ? game.date : undefined;
  }

  private async load(): Promise<void> {
    const turn = ++this.turn;
    const query = `language=${this.language}${this.date ? `&date=${this.date}` : ""}`;
    try {
      const game = await apiAsPlayer<Game>(`${this.path}?${query}`);
      if (turn === this.turn) this.show(game);
    } catch (error) {
      if (!isWrongDay(error)) throw error;
      if (turn === this.turn) await this.open();
    }
  }
}
