// Names for the word search's JSON replies. docs/protocol-search.md describes each field.

import type { Reply } from "../net/api";

export type Description = Reply<"/api/search/{world}">;
/** The socket's Status message has this shape too. */
export type WorldStatus = Omit<Description, "grid" | "spellings" | "planets">;
export type Find = Reply<"/api/search/{world}/recent">["finds"][number];
export type Score = Reply<"/api/search/{world}/score">;
export type Leaderboard = Reply<"/api/search/{world}/leaderboard">;
export type Checklist = Reply<"/api/search/{world}/checklist">;
export type MatchBoard = Reply<"/api/search/{world}/board">;
export type BoardFind = MatchBoard["finds"][number];
export type PuzzleSettings = NonNullable<WorldStatus["puzzle"]>;
export type PuzzleWord = NonNullable<MatchBoard["puzzle"]>["words"][number];
export type MatchClock = NonNullable<WorldStatus["match"]>;

/** An achievement as a claim's outcome announces it. The API's schema does not list its fields. */
export type Achievement = Record<"id" | "title" | "description", string>;
