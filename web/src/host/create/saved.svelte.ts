// The lists that this browser keeps for its host, newest first.

import { stored } from "../../net/stored";

const MOST_LISTS = 100;
// A browser gives a site about five million characters, and hosts' keys must still fit.
const MOST_CHARACTERS = 1_500_000;

export interface SavedList {
  /** It may be empty. */
  title: string;
  /** The first few words, which name a list that has no title. */
  start: string;
  language: string;
  count: number;
  /** As `exactText` writes it. */
  text: string;
}

const store = stored<SavedList[]>("lists", []);
let lists = $state.raw(store.get());
store.watch(() => (lists = store.get()));

const without = (text?: string) => store.get().filter((list) => list.text !== text);

export const savedLists = {
  get all(): SavedList[] {
    return lists;
  },
  /** `earlier` is the text of a version that this one replaces. The oldest lists make room. */
  keep(list: SavedList, earlier?: string): void {
    const title = list.title || (store.get().find(({ text }) => text === list.text)?.title ?? "");
    const others = without(list.text).filter(({ text }) => text !== earlier);
    let room = MOST_CHARACTERS;
    const fitting = [{ ...list, title }, ...others].filter(({ text }) => (room -= text.length) > 0);
    store.set((lists = fitting.slice(0, MOST_LISTS)));
  },
  forget(text: string): void {
    store.set((lists = without(text)));
  },
  forgetAll(): void {
    store.set((lists = []));
  },
};
