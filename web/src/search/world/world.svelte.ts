import { chatsTeam } from "../../match/teams";
import { api, type ApiError } from "../../net/api";
import { connect, type Socket, type Status } from "../../net/socket";
import { spoken } from "../../ui/spoken.svelte";
import { Grid } from "../grid";
import { decode, ping, withInks, type Outcome } from "../messages";
import type { Achievement, Description, MatchBoard, MatchClock, WorldStatus } from "../replies";
import { Signal } from "../signal";
import { useSpellings } from "../spellings.svelte";
import { Chunks } from "./chunks";
import { Copies } from "./copies";
import { Overview } from "./overview";
import { Subscriptions } from "./subscriptions";

const RETRY_MS = 2000;

/** A live world, which opens from this browser's copy when the server cannot be reached. */
export class World {
  connection = $state<Status>("connecting");
  status = $state.raw<WorldStatus>();
  /** Replaced if the world is restored from a backup. */
  grid = $state.raw<Grid>();
  /** What the description says of its words. */
  words = $state.raw<Pick<Description, "spellings" | "planets">>({ spellings: {}, planets: [] });
  /** A match as the socket last told it. Its phase ends at `endsAt`, on the page's own clock. */
  clock = $state.raw<MatchClock & { endsAt?: number }>();
  /** The latest of `boards`. */
  board?: MatchBoard;
  /** Increases when words have gone. */
  removals = $state(0);

  /** The path with which this world's JSON calls start. */
  readonly base: string;
  readonly copies: Copies;
  readonly chunks = new Chunks();
  readonly subscriptions: Subscriptions;
  readonly overview: Overview;
  readonly outcomes = new Signal<Outcome>();
  readonly achievements = new Signal<Achievement>();
  /** This player's board in a match, each time that it changes. */
  readonly boards = new Signal<MatchBoard>();
  readonly overlayNews = new Signal<unknown>();

  private readonly socket: Socket;
  /** The latest Status of the present connection. */
  private heard?: WorldStatus;
  private describing = false;
  private nextInks?: number[];

  constructor(
    readonly id: string,
    { spectator = false } = {},
  ) {
    this.base = `/api/search/${id}`;
    this.copies = new Copies(id);
    this.overview = new Overview(this.base, this.copies);
    this.subscriptions = new Subscriptions(this.chunks, this.copies, (frame) => this.send(frame));
    this.socket = connect(`/ws/search/${id}`, {
      spectator,
      probe: ping,
      onmessage: (bytes) => this.receive(bytes),
      onstatus: (status) => this.connected(status),
    });
    void this.describe();
    void this.copies.description().then((copy) => {
      if (copy && !this.grid && this.connection !== "gone") this.adopt(copy);
    });
  }

  /** Changes with an erasure, its undoing or a restored backup, which outdate what was fetched. */
  get edition(): string {
    return `${this.status?.epoch}/${this.status?.moderated}`;
  }

  /** Changes whenever a name, or the points of a word that was found earlier, may have changed. */
  get amendment(): string {
    return `${this.edition}/${this.status?.names_version}/${this.removals}`;
  }

  /** False where only the host's words count. */
  get hasDictionary(): boolean {
    return this.status?.language !== "other";
  }

  readonly send: Socket["send"] = (frame, options) => this.socket.send(frame, options);

  private connected(status: Status): void {
    this.connection = status;
    this.heard = undefined;
    this.subscriptions.pause();
    if (status === "online") this.overview.refresh();
    if (status === "gone") this.copies.forget();
  }

  private receive(bytes: Uint8Array): void {
    const event = decode(bytes);
    const inks = this.nextInks;
    this.nextInks = undefined;
    if (event?.type === "Inks") this.nextInks = event.inks;
    else if (event?.type === "Status") this.hear(event.status);
    else if (event?.type === "Outcome") this.outcomes.emit(event);
    else if (event?.type === "Achievement") this.achievements.emit(event.achievement);
    else if (event?.type === "BoardUpdate") this.boards.emit((this.board = event.board));
    else if (event?.type === "OverlayNews") this.overlayNews.emit(event.news);
    else if (event) this.subscriptions.receive(withInks(event, inks));
  }

  private hear(status: WorldStatus): void {
    this.heard = status;
    if (status.match) {
      const { ms_left } = status.match;
      this.clock = {
        ...status.match,
        endsAt: ms_left === null ? undefined : performance.now() + ms_left,
      };
    }
    // Versions from different epochs cannot be compared, so no chunk is watched until the epoch is
    // confirmed.
    if (status.epoch !== this.status?.epoch) return void this.describe();
    this.update(status);
    this.subscriptions.resume();
  }

  private async describe(): Promise<void> {
    if (this.describing) return;
    this.describing = true;
    try {
      this.adopt(await api<Description>(this.base));
    } catch (error) {
      if ((error as ApiError).status === 404) this.connected("gone");
    }
    this.describing = false;
    const { heard } = this;
    if (heard && heard.epoch !== this.status?.epoch) setTimeout(() => this.describe(), RETRY_MS);
  }

  private adopt({ grid, spellings, planets, ...status }: Description): void {
    spoken.use({ language: status.language, alphabet: grid.alphabet, keyboard: [] });
    useSpellings(spellings);
    this.words = { spellings, planets };
    if (status.epoch !== this.status?.epoch) {
      for (const key of this.chunks.keys()) this.chunks.drop(key);
      this.grid = new Grid(grid);
    }
    if (this.heard?.epoch !== status.epoch) return this.update(status);
    this.update(this.heard);
    this.subscriptions.resume();
  }

  private update(status: WorldStatus): void {
    const { status: before, edition } = this;
    chatsTeam.number = status.chat ? status.teams : 0;
    this.status = status;
    this.copies.describe({ ...status, ...this.words, grid: this.grid!.spec });
    if (!before) return;
    // Each claim takes the next serial, so the count of words keeps pace unless some have gone.
    const claimed = Math.max(0, (status.recent[0]?.serial ?? 0) - (before.recent[0]?.serial ?? 0));
    if (status.totals.words !== before.totals.words + claimed) this.removals++;
    if (edition !== this.edition) {
      this.subscriptions.distrust();
      this.overview.distrust();
    } else if (
      before.totals.letters !== status.totals.letters ||
      before.recent[0]?.serial !== status.recent[0]?.serial
    ) {
      this.overview.refreshSoon();
    }
  }
}
