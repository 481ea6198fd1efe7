import type { ApiError, Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { apiAsPlayer } from "../../net/identity";
import { toast } from "../../ui/notices.svelte";
import { spoken } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { dailyLanguage } from "../language.svelte";
import { REFRESH_MS } from "../today";
import { notAWord } from "./words";

const PATH = "/api/daily/wordle";

export type Game = Reply<typeof PATH>;
export type Crowd = NonNullable<Game["crowd"]>;

const isWrongDay = (error: unknown) => (error as ApiError).code?.startsWith("day_");

/** This player's daily word. A game that has a row stays on the screen when midnight passes. */
export class DailyWord {
  game = $state.raw<Game>();
  readonly fetched = new Fetched(() => this.load(), { everyMs: REFRESH_MS });
  /** The date of the game to stay with. Without one, it is today's. */
  private date?: string;
  /** Rises whenever a reply that is on its way could be out of date. */
  private turn = 0;

  constructor(private language: string) {}

  /** Goes to today's game, or to an unfinished one of the day before. */
  open = (date?: string): Promise<void> => {
    this.date = date;
    return this.fetched.refresh();
  };

  guess = async (word: string): Promise<void> => {
    const { language, date } = this.game!;
    dailyLanguage.keep();
    try {
      const game = await apiAsPlayer<Game>(PATH, { body: { word, language, date } });
      this.turn++;
      this.show(game);
    } catch (error) {
      const { code } = error as ApiError;
      if (code === "not_a_word") throw notAWord(word);
      if (code !== "finished" && !isWrongDay(error)) throw error;
      if (code !== "finished") toast(t("A new day has begun, with a new word."));
      await this.open(code === "finished" ? date : undefined);
    }
  };

  private async load(): Promise<void> {
    const turn = ++this.turn;
    const query = `language=${this.language}${this.date ? `&date=${this.date}` : ""}`;
    try {
      const game = await apiAsPlayer<Game>(`${PATH}?${query}`);
      if (turn === this.turn) this.show(game);
    } catch (error) {
      if (!isWrongDay(error)) throw error;
      if (turn === this.turn) await this.open();
    }
  }

  private show(game: Game) {
    if (game.language === dailyLanguage.code) spoken.use(game);
    this.game = game;
    this.date = game.rows.length ? game.date : undefined;
  }
}
