/** What a keystroke means to the game. It goes by the letter typed, not by the key's position. */
function meaningOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (["Enter", "Backspace", "Escape"].includes(key)) return key;
  return /^([a-z1-3])\p{M}*$/u.exec(key.toLowerCase().normalize("NFD"))?.[1];
}

/** Sends the physical keyboard to the game, until the returned function is called. */
export function listenToKeys(press: (key: string) => void): () => void {
  // Enter does one thing: it presses a control just reached by keyboard, and otherwise it votes.
  let chosen: EventTarget | null = null;
  // A dialog gives focus back when it closes, and that is not the player's choice.
  let wasInDialog = false;
  const listening = new AbortController();
  const options = { signal: listening.signal };

  function focus({ target }: FocusEvent) {
    chosen = !wasInDialog && (target as Element).matches(":focus-visible") ? target : null;
    wasInDialog = !!(target as Element).closest("dialog");
  }

  function keydown(event: KeyboardEvent) {
    const key = event.key && meaningOf(event);
    wasInDialog = !!document.querySelector("dialog[open]");
    if (!key || wasInDialog) return;
    if (key === "Enter" && event.target === chosen) return;
    event.preventDefault();
    chosen = null;
    if (key === "Backspace" || !event.repeat) press(key);
  }

  document.addEventListener("focusin", focus, options);
  document.addEventListener("keydown", keydown, options);
  return () => listening.abort();
}
