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

const RANK_MS = 4500;
/** This keeps pace with the most that the server answers. */
const HURRIED_RANK_MS = 1600;

/** What the server has told a spectator about a game's chat. */
export class ChatNews {
  hasChat = $state(false);
  twitch = $state<ChatStatus>();
  votes = $state.raw<NonNullable<OverlayNews["votes"]>>([]);
  scorers = $state.raw<Scorer[]>([]);
  /** The answers to `!rank` that are waiting or on show. The first leaves first. */
  ranks = $state.raw<Rank[]>([]);
  /** Rises when a chat's moderators have removed someone. */
  removals = $state(0);
  private timer?: ReturnType<typeof setTimeout>;

  hear({ chat, twitch, votes, scorers, rank, removed }: OverlayNews): void {
    this.hasChat = chat ?? this.hasChat;
    this.twitch = twitch ?? this.twitch;
    this.votes = votes ?? this.votes;
    this.scorers = scorers ?? this.scorers;
    if (removed) [this.ranks, this.removals] = [[], this.removals + 1];
    if (rank && (this.ranks = [...this.ranks, rank]).length === 1) this.timeFirstRank();
  }

  private timeFirstRank(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => (this.ranks = this.ranks.slice(1)).length && this.timeFirstRank(),
      this.ranks.length > 2 ? HURRIED_RANK_MS : RANK_MS,
    );
  }
}

export const isDown = (status?: ChatStatus): boolean =>
  !!status && status !== "off" && status !== "connected";
