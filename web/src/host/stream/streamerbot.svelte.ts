import type { StreamerbotClient } from "@streamerbot/client";
import { untrack } from "svelte";
import type { ApiError } from "../../net/api";
import { isFinal } from "../../net/fetched.svelte";
import { stored } from "../../net/stored";
import type { Host } from "../host.svelte";
import { bannedIn, BANS, MESSAGES, saidIn, type Said, type Viewer } from "./events";

const USUAL_PORT = 8080;
/** This many fit in one request. In a backlog the oldest go, as they are the least use. */
const MOST_WAITING = 400;
const RETRY_MS = 1000;
/** How the client words a missing or wrong password. */
const REFUSAL = /authenticat|request failed/i;

/**
 * Passes on the chats that Streamer.bot hears on this computer, for as long as the console is open.
 * Make it while a component starts.
 */
export class StreamerBot {
  state = $state<"off" | "connecting" | "connected" | "unreachable" | "refused">("off");
  relayed = $state(0);
  /** Why the last call to the server failed. */
  error = $state.raw<ApiError>();
  port = $state(USUAL_PORT);
  password = $state("");

  private client?: StreamerbotClient;
  private attempts = 0;
  private messages: Said[] = [];
  private bans: Viewer[] = [];
  private isSending = false;
  /** The port that this game is connected to, or 0. The password is not kept. */
  private readonly savedPort;

  constructor(
    private readonly host: Host,
    isAllowed: () => boolean,
  ) {
    this.savedPort = stored(`${host.place.game}.${host.place.id}.streamerbot`, 0);
    this.port = this.savedPort.get() || USUAL_PORT;
    const mayRelay = $derived(isAllowed());
    $effect(() => {
      if (mayRelay && this.savedPort.get()) untrack(() => this.connect());
      return () => this.close();
    });
  }

  get isDown(): boolean {
    return this.state === "unreachable" || this.state === "refused" || !!this.error;
  }

  async connect(): Promise<void> {
    this.close();
    this.savedPort.set(this.port);
    this.state = "connecting";
    const attempt = this.attempts;
    const { StreamerbotClient } = await import("@streamerbot/client");
    if (attempt !== this.attempts) return;
    const become = (state: StreamerBot["state"]) => {
      if (attempt === this.attempts && this.state !== "refused") this.state = state;
    };
    const client = (this.client = new StreamerbotClient({
      host: "127.0.0.1",
      port: this.port,
      password: this.password || undefined,
      retries: -1,
      logger: null,
      onConnect: () => become("connected"),
      onDisconnect: () => become("unreachable"),
      onError: ({ message }) => become(REFUSAL.test(message) ? "refused" : "unreachable"),
    }));
    for (const event of MESSAGES) {
      void client.on(event, ({ data }) => this.pass(this.messages, saidIn(event, data)));
    }
    for (const event of BANS) {
      void client.on(event, ({ data }) => this.pass(this.bans, bannedIn(event, data)));
    }
  }

  disconnect(): void {
    this.savedPort.set(0);
    this.close();
  }

  private close(): void {
    this.attempts++;
    this.client?.disconnect().catch(() => {});
    [this.client, this.state, this.error] = [undefined, "off", undefined];
    [this.messages, this.bans] = [[], []];
  }

  private pass<T>(queue: T[], item?: T): void {
    if (item && queue.push(item) > MOST_WAITING) queue.shift();
    if (!this.isSending) void this.send();
  }

  /** No timer paces this, since a browser slows the timers of a tab that is behind OBS. */
  private async send(): Promise<void> {
    this.isSending = true;
    while (this.messages.length || this.bans.length) {
      const body = { messages: this.messages.splice(0), bans: this.bans.splice(0) };
      try {
        await this.host.ask("/chat", { method: "POST", body });
        [this.relayed, this.error] = [this.relayed + body.messages.length, undefined];
      } catch (error) {
        this.error = error as ApiError;
        // A late word could land in another round, but a late ban is still wanted.
        if (!isFinal(this.error)) this.bans.unshift(...body.bans);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        this.messages.length = 0;
      }
    }
    this.isSending = false;
  }
}
