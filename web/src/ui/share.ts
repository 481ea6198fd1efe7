import { api } from "../net/api";
import type { Game, Invitation } from "../net/places";
import { link as connection } from "../net/waking";
import { toast } from "./notices.svelte";
import { t } from "./text";

/** Plain http has no navigator.clipboard, but copying a selection works everywhere. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  // Nothing outside an open dialog can be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    field,
  );
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/** Copies, and says so in a toast. Call it straight from a tap: browsers refuse otherwise. */
export async function copy(text: string, done = t("Copied")): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return void prompt(t("Copy this:"), text);
  }
  toast(done, "good");
}

/** Opens a phone's share sheet where there is one, and copies elsewhere. */
export async function share(text: string, done = t("Copied")): Promise<void> {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text, done);
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(text, done);
  }
}

/** A place's public link. It is fetched ahead, since a browser shares only straight from a tap. */
export function prepareLink(game: Game, id: string): { url: string; reachable: boolean } {
  const link = { url: `${location.origin}/${game}/${id}`, reachable: true };
  const ask = () =>
    api<Invitation>(`/api/${game}/${id}/join`).then(
      (found) => Object.assign(link, found),
      () => {}, // This page's own address will do.
    );
  void ask();
  // A server that has restarted may have another address.
  connection.addEventListener("back", ask);
  return link;
}

export function prepareInvite(game: Game, id: string): (fragment?: string) => Promise<void> {
  const link = prepareLink(game, id);
  return (fragment = "") =>
    share(
      link.url + fragment,
      link.reachable
        ? t("Link copied. Send it to a friend!")
        : t(
            "Link copied, but it opens only on this machine. To let others in, serve with --host 0.0.0.0",
          ),
    );
}

export function saveFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
