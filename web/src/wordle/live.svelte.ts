import { connect, type Socket, type Status } from "../net/socket";
import { spoken } from "../ui/spoken.svelte";
import { decode } from "./codec";
import type { Message } from "./messages";
import { advance, teamBoards, type Room } from "./room";

const REVEAL_MS = 2000;
const LAST_WORD_MS = 9000;
const LAST_SECRET_WORD_MS = 16_000; // Its votes are revealed too.

const teamRows = (room: Room) => teamBoards(room).flatMap(({ marks }) => marks).length;

export interface LiveOptions {
  spectator?: boolean;
  /** Runs after each message has been applied. */
  onmessage?: (message: Message, room: Room, before?: Room) => void;
}

/** A room, kept current over its socket for as long as the page is open. */
export class LiveRoom {
  /** Undefined until the first message. It keeps its last value while the connection is down. */
  room = $state.raw<Room>();
  status = $state<Status>("connecting");
  /** True for a moment after each row is played, while its marks turn over. */
  isRevealing = $state(false);
  /** True for a while after the last word of a match or a list, before its podium or summary. */
  showsLastWord = $state(false);
  private revealTimer?: ReturnType<typeof setTimeout>;
  private lastWordTimer?: ReturnType<typeof setTimeout>;
  readonly socket: Socket;

  /** The last message, if it was Initial. That comes before the alphabet which it is written in. */
  private greeting?: Uint8Array;

  constructor(
    id: string,
    private readonly options: LiveOptions = {},
  ) {
    this.socket = connect(`/ws/wordle/${id}`, {
      spectator: options.spectator,
      probe: () => Uint8Array.of(1),
      onstatus: (status) => (this.status = status),
      onmessage: this.hear,
    });
    // The socket's probe says when the page is visible again.
    document.addEventListener("visibilitychange", this.sayIfHidden);
  }

  private hear = (bytes: Uint8Array) => {
    const { room: before, greeting } = this;
    const { alphabet } = spoken.letters;
    const message = decode(bytes, before, alphabet);
    const room = (this.room = advance(before, message, performance.now()));
    if (!room) return;
    this.greeting = message.type === "initial" ? bytes : undefined;
    if (message.type === "spelling") {
      spoken.use(message.json);
      if (greeting && message.json.alphabet !== alphabet) this.hear(greeting);
      return;
    }
    const hasTeamPlayed = before?.match && teamRows(room) > teamRows(before);
    if (message.type === "game_update" || hasTeamPlayed) this.reveal();
    if (before && !before.ending && room.hold === "finished")
      this.showLastWord(room.isSecret ? LAST_SECRET_WORD_MS : LAST_WORD_MS);
    // A new socket counts as visible, and so does one that has just answered a probe.
    if (message.type === "initial" || message.type === "live_data") this.sayIfHidden();
    this.options.onmessage?.(message, room, before);
  };

  /** Without `ms`, it stays until `sumUp` is called. */
  showLastWord(ms?: number): void {
    this.showsLastWord = true;
    clearTimeout(this.lastWordTimer);
    if (ms) this.lastWordTimer = setTimeout(this.sumUp, ms);
  }

  sumUp = (): void => {
    this.showsLastWord = false;
  };

  private reveal() {
    this.isRevealing = true;
    clearTimeout(this.revealTimer);
    this.revealTimer = setTimeout(() => (this.isRevealing = false), REVEAL_MS);
  }

  private sayIfHidden = () => document.hidden && this.socket.send(Uint8Array.of(0));
}
