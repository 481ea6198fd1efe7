import { api, request, type ApiError, type Call } from "../net/api";
import { Fetched, isFinal, type Freshness } from "../net/fetched.svelte";
import { findHosted, rememberHosted } from "../net/hosted";
import { pagePath, type Invitation, type Place } from "../net/places";
import { toast } from "../ui/notices.svelte";
import { saveFile } from "../ui/share";
import { operatorKey, savedKeys, takeKeyFromLink, watchKeys } from "./keys";

export const invitationTo = (place: Place): Fetched<Invitation> =>
  new Fetched(() => api(`/api${pagePath(place)}/join`));

/** A host's calls to one place, with whichever of this browser's keys opens it. */
export class Host<View extends { title: string } = { title: string }> {
  readonly view: Fetched<View | undefined>;
  private keys = $state.raw<string[]>([]);
  /** A link's key, until it has worked. From then on, only the saved keys count. */
  private linkKey = takeKeyFromLink();
  // This is read together with `keys`, so that signing out in another tab cannot make it pass for a
  // host's key.
  private operator = "";
  private remembered = false;

  constructor(
    readonly place: Place,
    freshness?: Freshness,
    /** This follows the path of every call that `ask` makes. */
    private query = "",
  ) {
    this.readKeys();
    this.view = new Fetched(() => this.open(), freshness);
    watchKeys(() => {
      this.readKeys();
      void this.view.refresh();
    });
  }

  private readKeys() {
    this.operator = operatorKey.get();
    this.keys = [this.linkKey, ...savedKeys(this.place)].filter(Boolean);
  }

  /** Why this browser is not the host, once that is certain. */
  get refusal(): "no_key" | "wrong_key" | "gone" | undefined {
    const { error } = this.view;
    if (isFinal(error)) return error?.status === 404 ? "gone" : "wrong_key";
    return this.keys.length ? undefined : "no_key";
  }

  /** The key in use, which may be the operator's. */
  get key(): string | undefined {
    return this.keys[0];
  }

  /** This is undefined for the operator, whose key must never be handed to a co-host. */
  get ownKey(): string | undefined {
    return this.keys[0] === this.operator ? undefined : this.keys[0];
  }

  /** `path` follows the place's own, as in "/bans". Throws an ApiError. */
  ask<T = void>(path: string, call?: Call): Promise<T> {
    return api(`/api${pagePath(this.place)}${path}${this.query}`, {
      ...call,
      secret: this.keys[0],
    });
  }

  /** Makes a change, and toasts how it went. Resolves to true if it was made. */
  async change<T>(path: string, call: Call, done?: (reply: T) => string): Promise<boolean> {
    try {
      const reply = await this.ask<T>(path, call);
      if (done) toast(done(reply), "good");
    } catch (error) {
      toast(explain(error), "bad");
      return false;
    }
    await this.view.refresh();
    return true;
  }

  /** A plain link could not send the key, so the file is fetched first. */
  async download(path: string, name = `${this.place.game}-${this.place.id}.csv`): Promise<void> {
    try {
      const reply = await request(`/api${pagePath(this.place)}${path}`, { secret: this.keys[0] });
      saveFile(await reply.blob(), name);
    } catch (error) {
      toast(explain(error), "bad");
    }
  }

  private async open(): Promise<View | undefined> {
    const [tried] = this.keys;
    if (!tried) return;
    try {
      const view = await this.ask<View>("/host");
      this.linkKey = "";
      this.remember(view.title);
      return view;
    } catch (error) {
      const { status } = error as ApiError;
      const others = this.keys.filter((key) => key !== tried);
      if (status !== 403 || !others.length) throw error;
      this.keys = others;
      return this.open();
    }
  }

  /** Only a key that has worked is kept, so a mistyped link loses nothing. */
  private remember(title: string) {
    const key = this.ownKey;
    const known = findHosted(this.place.game, this.place.id);
    if (this.remembered && !known) return; // Another tab has forgotten it on purpose.
    this.remembered = true;
    if (key && (known?.key !== key || known.title !== title)) {
      rememberHosted({ ...this.place, title, key });
    }
  }
}

/** A refusal's message, without the API's name for the field at fault. */
export function explain(error: unknown): string {
  const { code, message } = error as ApiError;
  return code === "invalid" ? message.replace(/^\w+: /, "") : message;
}
