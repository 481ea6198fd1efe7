const PREFIX = "crowdwords.";

export interface Stored<T> {
  get(): T;
  set(value: T): void;
  /** Hears of changes made by other tabs, or while this page was in the browser's Back cache. */
  watch(listener: () => void): void;
}

/**
 * A JSON value that this browser's tabs share, or that one tab keeps in "sessionStorage". Where
 * storage fails, it lasts as long as the page.
 */
export function stored<T>(
  name: string,
  initial: T,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<T> {
  const key = PREFIX + name;
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return unsaved ?? JSON.parse(globalThis[area].getItem(key) ?? "null") ?? initial;
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        globalThis[area].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
    watch(listener) {
      // An event has no key when the whole storage is cleared.
      addEventListener("storage", (event) => (event.key ?? key) === key && listener());
      addEventListener("pageshow", (event) => event.persisted && listener());
    },
  };
}

/** Removes from "localStorage" every value whose name matches. */
export function forgetStored(names: RegExp): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && names.test(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
  } catch {
    // A browser that blocks storage has nothing to forget.
  }
}
