import type { ApiError, Reply } from "../../net/api";
import { toast } from "../../ui/notices.svelte";
import { spoken } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { DaysGame, isWrongDay } from "../days-game.svelte";
import { dailyLanguage } from "../language.svelte";
import { notAWord } from "./words";

const PATH = "/api/daily/wordle";

export type Game = Reply<typeof PATH>;
export type Crowd = NonNullable<Game["crowd"]>;

/** This player's daily word. */
export class DailyWord extends DaysGame<Game> {
  constructor(language: string) {
    super(PATH, language);
  }

  guess = async (word: string): Promise<void> => {
    const { date } = this.game!;
    try {
      await this.post("", { word });
    } catch (error) {
      const { code } = error as ApiError;
      if (code === "not_a_word") throw notAWord(word);
      if (code !== "finished" && !isWrongDay(error)) throw error;
      if (code !== "finished") toast(t("A new day has begun, with a new word."));
      await this.open(code === "finished" ? date : undefined);
    }
  };

  protected hasBegun({ rows }: Game): boolean {
    return rows.length > 0;
  }

  protected override show(game: Game): void {
    if (game.language === dailyLanguage.code) spoken.use(game);
    super.show(game);
  }
}
