import { savedIdentity } from "../../net/identity";
import { announce } from "../../ui/notices.svelte";
import { spoken } from "../../ui/spoken.svelte";
import { encodeVote } from "../codec";
import { LiveRoom } from "../live.svelte";
import type { Message, Points } from "../messages";
import type { Room } from "../room";
import { news } from "../wording";
import { BLANK, edit, follow, markSent, vote } from "./ballot";
import { ownRecord, withEnding, withVote, type OwnRecord } from "./record";

const RETRY_MS = 1000;

/** A player in a room: joins the ballot to the socket, the announcer and their own record. */
export class Player {
  ballot = $state.raw(BLANK);
  identity = $state.raw(savedIdentity.get());
  nickname = $state<string>();
  /** The name that the room gives this player, once that has been fetched. */
  givenName = $state<string>();
  /** The last game that ended, whose recap stays readable during the next. */
  finished = $state.raw<Room>();
  /** What this player earned in the last game that they voted in. */
  points = $state.raw<Points>();
  record = $state.raw(ownRecord.get());
  readonly live: LiveRoom;

  constructor(readonly roomId: string) {
    this.live = new LiveRoom(roomId, { onmessage: this.hear });
    ownRecord.watch(() => (this.record = ownRecord.get()));
  }

  get name(): string {
    return this.nickname ?? (this.isNamedAnew ? this.givenName : this.identity?.name) ?? "";
  }

  /** Whether this room's generated names are in another language than the identity's own. */
  get isNamedAnew(): boolean {
    return spoken.letters.language.replace("other", "en") !== (this.identity?.language ?? "en");
  }

  /** Takes a letter, "Backspace", "Escape", "Enter", or a leader's rank as a digit. */
  press = (key: string): void => {
    const { room } = this.live;
    if (!room) return;
    const { draft } = this.ballot;
    const leader = room.top[Number(key) - 1];
    if (leader) this.back(leader.word);
    else if (key === "Enter" && (draft || room.ending)) this.back(draft);
    else if (key === "Escape") this.ballot = edit(this.ballot, "");
    else if (key === "Backspace") this.ballot = edit(this.ballot, draft.slice(0, -1));
    else if (spoken.letters.alphabet.includes(key))
      this.ballot = edit(this.ballot, (draft + key).slice(0, room.length));
  };

  back = (word: string): void => {
    this.ballot = vote(this.ballot, this.live.room!, word);
    this.send();
  };

  private send = () => {
    const { owed } = this.ballot;
    if (!owed || this.live.status !== "online") return;
    const frame = encodeVote(owed.word, owed.tag, spoken.letters.alphabet);
    if (this.live.socket.send(frame, { awaitsAnswer: true })) this.ballot = markSent(this.ballot);
  };

  private hear = (message: Message, room: Room, before?: Room) => {
    const [asked] = this.ballot.sent;
    this.ballot = follow(this.ballot, message, room, before);
    news(before, room).forEach(announce);
    if (message.type === "initial") this.identity = savedIdentity.get();
    if (message.type === "your_points") this.points = message.json;
    if (message.type !== "response") {
      if (room.hold !== "paused") this.send();
    } else if (message.reason === "try_again") {
      setTimeout(this.send, RETRY_MS);
    }
    // A vote whose answer was lost with its round has most likely counted.
    const isLost = message.type === "initial" && asked?.tag !== room.tag;
    const isCounted = message.type === "response" && message.reason === "counted";
    const cast = this.ballot.counted ?? (isCounted || isLost ? asked : undefined);
    if (cast) this.note((record) => withVote(record, `${this.roomId}/${cast.game}`));
    if (room.ending) {
      this.finished = room;
      const game = `${this.roomId}/${room.game}`;
      this.note((record) => withEnding(record, game, room, this.identity?.id));
    }
  };

  /** The record is read afresh, since another tab may have just written it. */
  private note(change: (record: OwnRecord) => OwnRecord) {
    const saved = ownRecord.get();
    this.record = change(saved);
    if (this.record !== saved) ownRecord.set(this.record);
  }
}
