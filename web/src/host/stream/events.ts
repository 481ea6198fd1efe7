// Streamer.bot's events, as the relay call takes them. Its client types their data as `any`.

export interface Viewer {
  source: string;
  user: string;
}

export interface Said extends Viewer {
  name: string;
  text: string;
}

interface User {
  id?: string | number;
  name?: string;
}

export interface EventData {
  user?: User;
  targetUser?: User;
  bannedUser?: User;
  /** YouTube's text. */
  message?: unknown;
  /** Kick's text. */
  text?: unknown;
}

export const MESSAGES = ["YouTube.Message", "Kick.ChatMessage"] as const;
export const BANS = ["YouTube.UserBanned", "Kick.UserBanned", "Kick.UserTimedOut"] as const;

/** The server takes nothing longer for a word. */
const LONGEST_MESSAGE = 120;

const viewer = (event: string, user?: User): Viewer | undefined =>
  user?.id ? { source: event.split(".")[0]!.toLowerCase(), user: String(user.id) } : undefined;

export function saidIn(event: string, data?: EventData): Said | undefined {
  const [who, text] = [viewer(event, data?.user), data?.text ?? data?.message];
  if (!who || typeof text !== "string" || text.length > LONGEST_MESSAGE) return;
  return { ...who, name: data?.user?.name ?? "", text };
}

/** Where an event names a target, its `user` is the moderator. */
export const bannedIn = (event: string, data?: EventData): Viewer | undefined =>
  viewer(event, data?.targetUser ?? data?.bannedUser ?? data?.user);
