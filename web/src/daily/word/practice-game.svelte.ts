import { stored } from "../../net/stored";
import { fold } from "../../ui/letters";
import { isFinished, isSolved, mark, notAWord, type MarkedWord, type Words } from "./words";

const RECENT = 100;

interface Saved {
  /** The answers of the latest games as they are spelled, with this game's first. */
  answers: string[];
  guesses: string[];
  games: number;
  wins: number;
}

/** Practice in one language. It is kept in the browser, so a reload or another tab carries on. */
export class PracticeGame {
  saved = $state.raw<Saved>({ answers: [], guesses: [], games: 0, wins: 0 });
  private store;

  constructor(readonly words: Words) {
    this.store = stored(`practice.${words.language}`, this.saved);
    this.saved = this.store.get();
    this.store.watch(() => (this.saved = this.store.get()));
    if (!this.saved.answers.length) this.next();
  }

  get spelling(): string {
    return this.saved.answers[0] ?? "";
  }

  get answer(): string {
    return fold(this.spelling, this.words);
  }

  get rows(): MarkedWord[] {
    return this.saved.guesses.map((word) => ({ word, marks: mark(word, this.answer) }));
  }

  guess = (word: string): void => {
    if (word !== this.answer && !this.words.guesses.includes(word)) throw notAWord(word);
    const rows = [...this.rows, { word, marks: mark(word, this.answer) }];
    this.save({
      guesses: rows.map((row) => row.word),
      games: this.saved.games + Number(isFinished(rows)),
      wins: this.saved.wins + Number(isSolved(rows)),
    });
  };

  next = (): void => {
    const recent = this.saved.answers.slice(0, RECENT);
    const fresh = this.words.answers.filter((each) => !recent.includes(each));
    const answer = fresh[Math.floor(Math.random() * fresh.length)]!;
    this.save({ answers: [answer, ...recent], guesses: [] });
  };

  private save(changes: Partial<Saved>) {
    this.store.set((this.saved = { ...this.saved, ...changes }));
  }
}
