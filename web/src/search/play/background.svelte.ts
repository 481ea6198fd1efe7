// The work that the player's page does by itself. Call it while a component starts.

import { untrack } from "svelte";
import dictionaryUrls from "virtual:dictionary-urls";
import { request } from "../../net/api";
import { isOutdated, reloadSoon } from "../../net/upgrades";
import { language } from "../../ui/text";
import { succeeded } from "./claim-queue.svelte";
import { Dictionary, type PackedWords } from "./dictionary";
import type { Play } from "./play.svelte";

const RETRY_MS = 5000;

/** Catches up with the server at each connection. `isIdle` says when a reload would go unnoticed. */
export function runBackgroundTasks(
  play: Play,
  hasMapOpened: () => boolean,
  isIdle: () => boolean,
): void {
  const { world } = play;
  const online = $derived(world.connection === "online");
  let outdated = $state(false);
  let failedFetches = $state(0);

  $effect(() => {
    if (!online) return;
    untrack(() => play.claimQueue.reconnected());
    void isOutdated().then((answer) => (outdated = answer));
  });
  $effect(() =>
    play.claimQueue.settled.on(({ outcome }) => succeeded(outcome) && play.account.update(outcome)),
  );
  $effect(() => {
    if (outdated && isIdle()) return reloadSoon();
  });
  // The dictionary and the offline files are large, so they load in turn, once the map is sharp.
  $effect(() => {
    if (!world.grid || !hasMapOpened()) return;
    if (play.dictionary) return online ? registerServiceWorker() : undefined;
    // A failure is tried again after a while, or when the connection changes.
    void [online, failedFetches];
    fetchDictionary(untrack(() => world.status!.language)).then(
      (groups) => (play.dictionary ??= new Dictionary(groups)),
      () => setTimeout(() => failedFetches++, RETRY_MS),
    );
  });
}

/** Keeps a copy for the service worker, which itself downloads no language's dictionary. */
async function fetchDictionary(language: string): Promise<PackedWords> {
  const url = dictionaryUrls[language];
  if (!url) return {};
  const response = await request(url);
  const copy = response.clone();
  const words: PackedWords = await response.json();
  try {
    const cache = await caches.open(`dictionary-${language}`);
    if (await cache.match(url)) return words;
    for (const outdated of await cache.keys()) await cache.delete(outdated);
    await cache.put(url, copy);
  } catch {
    // Plain http has no caches, and a full disk takes no more.
  }
  return words;
}

/** Installs or updates the service worker that keeps the site's files. Plain http has none. */
function registerServiceWorker(): void {
  navigator.serviceWorker
    ?.register(`/sw.js?language=${language}`)
    .then((registration) => registration.update())
    .catch(() => {
      // The next connection tries again.
    });
}
