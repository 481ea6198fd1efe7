import { stored } from "./stored";

/**
 * Reloads are spaced out, because servers behind one address differ while they are upgraded in
 * turn.
 */
const BETWEEN_RELOADS_MS = 30_000;

const lastReload = stored("reloaded", 0);

/** Whether the server's page is built from other files than this one. False if it cannot say. */
export async function isOutdated(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) return false;
  const served = new DOMParser().parseFromString(await response.text(), "text/html");
  const loaded = assetsOf(document);
  return assetsOf(served).some((asset) => !loaded.includes(asset));
}

/**
 * Reloads the page soon, and returns a function that cancels this. The view, claims and votes are
 * kept.
 */
export function reloadSoon(): () => void {
  const wait = Math.min(BETWEEN_RELOADS_MS, lastReload.get() + BETWEEN_RELOADS_MS - Date.now());
  const timer = setTimeout(
    () => {
      lastReload.set(Date.now());
      location.reload();
    },
    Math.max(0, wait),
  );
  return () => clearTimeout(timer);
}

/** The inline script names the page's catalogues. */
const assetsOf = (page: Document) =>
  Array.from(
    page.querySelectorAll('[src^="/assets/"], [href^="/assets/"], script:not([src])'),
    (element) => element.getAttribute("src") ?? element.getAttribute("href") ?? element.textContent,
  );
