import { connect, type Socket, type Status } from "../net/socket";
import { decode } from "./codec";
import type { Message } from "./messages";
import { advance, type Room } from "./room";

const REVEAL_MS = 2000;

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
  private revealTimer?: ReturnType<typeof setTimeout>;
  readonly socket: Socket;

  constructor(id: string, { spectator, onmessage }: LiveOptions = {}) {
    this.socket = connect(`/ws/wordle/${id}`, {
      spectator,
      probe: () => Uint8Array.of(1),
      onstatus: (status) => (this.status = status),
      onmessage: (bytes) => {
        const before = this.room;
        const message = decode(bytes, before);
        this.room = advance(before, message, performance.now());
        if (message.type === "game_update") this.reveal();
        // A new socket counts as visible, and so does one that has just answered a probe.
        if (message.type === "initial" || message.type === "live_data") this.sayIfHidden();
        if (this.room) onmessage?.(message, this.room, before);
      },
    });
    // The socket's probe says when the page is visible again.
    document.addEventListener("visibilitychange", this.sayIfHidden);
  }

  private reveal() {
    this.isRevealing = true;
    clearTimeout(this.revealTimer);
    this.revealTimer = setTimeout(() => (this.isRevealing = false), REVEAL_MS);
  }

  private sayIfHidden = () => document.hidden && this.socket.send(Uint8Array.of(0));
}
