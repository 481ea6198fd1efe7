import type { Reply } from "../../net/api";

export type ChatStatus = Reply<"/api/wordle/{room}/host">["chat_status"];

export interface Scorer {
  name: string;
  points: number;
}

interface Rank extends Scorer {
  rank: number | null;
}

/** docs/protocol.md describes it, under "The overlay's news". */
export interface OverlayNews {
  chat?: boolean;
  twitch?: ChatStatus;
  votes?: { name: string; word: string }[];
  scorers?: Scorer[];
  rank?: Rank;
  removed?: true;
}

const RANK_MS = 5000;
const MOST_RANKS = 3;

/** What the server has told a spectator about a game's chat. */
export class ChatNews {
  hasChat = $state(false);
  twitch = $state<ChatStatus>();
  votes = $state.raw<NonNullable<OverlayNews["votes"]>>([]);
  scorers = $state.raw<Scorer[]>([]);
  /** The answers to `!rank` of the last few seconds, newest first. */
  ranks = $state.raw<Rank[]>([]);
  /** Rises when a chat's moderators have removed someone. */
  removals = $state(0);

  hear({ chat, twitch, votes, scorers, rank, removed }: OverlayNews): void {
    this.hasChat = chat ?? this.hasChat;
    this.twitch = twitch ?? this.twitch;
    this.votes = votes ?? this.votes;
    this.scorers = scorers ?? this.scorers;
    if (removed) [this.ranks, this.removals] = [[], this.removals + 1];
    if (!rank) return;
    this.ranks = [rank, ...this.ranks].slice(0, MOST_RANKS);
    setTimeout(() => (this.ranks = this.ranks.filter((each) => each !== rank)), RANK_MS);
  }
}

export const isDown = (status?: ChatStatus): boolean =>
  !!status && status !== "off" && status !== "connected";
