import { savedIdentity } from "../../net/identity";
import { announce } from "../../ui/notices.svelte";
import { encodeVote } from "../codec";
import { LiveRoom } from "../live.svelte";
import type { Message } from "../messages";
import type { Room } from "../room";
import { news } from "../wording";
import { BLANK, edit, follow, markSent, vote } from "./ballot";
import { ownRecord, withEnding, withVote } from "./record";

const RETRY_MS = 1000;

/** A player in a room: joins the ballot to the socket, the announcer and their own record. */
export class Player {
  ballot = $state.raw(BLANK);
  identity = $state.raw(savedIdentity.get());
  nickname = $state<string>();
  /** The last game that ended, whose recap stays readable during the next. */
  finished = $state.raw<Room>();
  readonly live: LiveRoom;

  constructor(readonly roomId: string) {
    this.live = new LiveRoom(roomId, { onmessage: this.hear });
  }

  get name(): string {
    return this.nickname ?? this.identity?.name ?? "";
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
    else if (/^[a-z]$/.test(key))
      this.ballot = edit(this.ballot, (draft + key).slice(0, room.length));
  };

  back = (word: string): void => {
    this.ballot = vote(this.ballot, this.live.room!, word);
    this.send();
  };

  private send = () => {
    const { owed } = this.ballot;
    if (!owed || this.live.status !== "online") return;
    if (this.live.socket.send(encodeVote(owed.word, owed.tag))) this.ballot = markSent(this.ballot);
  };

  private hear = (message: Message, room: Room, before?: Room) => {
    const asked = this.ballot.sent[0];
    this.ballot = follow(this.ballot, message, room, before);
    news(before, room).forEach(announce);
    if (message.type === "initial") this.identity = savedIdentity.get();
    if (message.type === "response") {
      if (message.reason === "counted" && asked) this.noteVote(asked.game);
      if (message.reason === "try_again") setTimeout(this.send, RETRY_MS);
    } else if (room.hold === "none") {
      this.send();
    }
    if (room.ending) this.noteEnding(room);
  };

  private noteVote(game: number) {
    ownRecord.set(withVote(ownRecord.get(), `${this.roomId}/${game}`));
  }

  private noteEnding(room: Room) {
    this.finished = room;
    const record = ownRecord.get();
    const next = withEnding(record, `${this.roomId}/${room.game}`, room, this.identity?.id);
    if (next !== record) ownRecord.set(next);
  }
}
