// The language of the daily games and of practice. It follows the interface's until one is chosen or played.

import { stored } from "../net/stored";
import { language as ofInterface } from "../ui/text";

export const LANGUAGES = Object.keys(
  import.meta.glob("../../../src/crowdwords/words/data/*/language.toml"),
).map((path) => path.split("/").at(-2)!);

const chosen = stored("daily.language", "");
/** A shared link names its language, so that friends get the same game. */
const linked = new URLSearchParams(location.search).get("language") ?? "";
const usual = () => [chosen.get(), ofInterface].find((each) => LANGUAGES.includes(each)) ?? "en";

let code = $state(LANGUAGES.includes(linked) ? linked : usual());

export const dailyLanguage = {
  get code(): string {
    return code;
  },
  choose(next: string): void {
    chosen.set((code = next));
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing watches it
    const address = new URL(location.href);
    address.searchParams.delete("language");
    history.replaceState(history.state, "", address);
  },
  /** Call it when the player plays. Their first game's language stays, whatever links they open. */
  keep(): void {
    if (!chosen.get()) chosen.set(code);
  },
  /** For a page with no game under way: takes up what another tab or page chooses. */
  follow(): void {
    chosen.watch(() => (code = usual()));
  },
};
