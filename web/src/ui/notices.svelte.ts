const TOAST_MS = 3500;
const SPOKEN_MS = 10_000;

export interface Notice {
  text: string;
  tone?: "plain" | "good" | "bad";
  lang?: string;
}

class Notices {
  toast = $state.raw<Notice>();
  spoken = $state.raw<Notice[]>([]);
}

export const notices = new Notices();

/** Says something to screen readers only, once. */
export const announce = (text: string): void => announceIn(undefined, text);

/** The same, for text that is in the game's language. */
export function announceIn(lang: string | undefined, text: string): void {
  notices.spoken = [...notices.spoken, { text, lang }];
  setTimeout(() => (notices.spoken = notices.spoken.slice(1)), SPOKEN_MS);
}

/** Shows and says a short message, in place of the one before. */
export function toast(text: string, tone: Notice["tone"] = "plain", ms = TOAST_MS): void {
  const shown = (notices.toast = { text, tone });
  announce(text);
  setTimeout(() => {
    if (notices.toast === shown) notices.toast = undefined;
  }, ms);
}
