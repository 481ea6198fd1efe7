// The work that the player's page does by itself. Call it while a component starts.

import { untrack } from "svelte";
import dictionaryUrl from "virtual:dictionary-url";
import { api } from "../../net/api";
import { isOutdated, reloadSoon } from "../../net/upgrades";
import { succeeded } from "./claim-queue.svelte";
import { Dictionary, type PackedWords } from "./dictionary";
import type { Play } from "./play.svelte";

const RETRY_MS = 5000;

/** Catches up with the server at each connection. `isIdle` says when a reload would go unnoticed. */
export function runBackgroundTasks(play: Play, isIdle: () => boolean): void {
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
  // The dictionary and the offline files are large, so they load after the map, one after the
  // other.
  $effect(() => {
    if (!world.grid) return;
    if (play.dictionary) return online ? registerServiceWorker() : undefined;
    // A failure is tried again after a while, or when the connection changes.
    void [online, failedFetches];
    api<PackedWords>(dictionaryUrl).then(
      (groups) => (play.dictionary ??= new Dictionary(groups)),
      () => setTimeout(() => failedFetches++, RETRY_MS),
    );
  });
}

/** Installs or updates the service worker that keeps the site's files. Plain http has none. */
function registerServiceWorker(): void {
  navigator.serviceWorker
    ?.register("/sw.js")
    .then((registration) => registration.update())
    .catch(() => {
      // The next connection tries again.
    });
}
