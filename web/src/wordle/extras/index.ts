// One chunk, which play/extras.svelte.ts fetches when it is first wanted.

export { default as ChatOnly } from "./ChatOnly.svelte";
export { default as Overlays } from "./Overlays.svelte";
export { default as Result } from "./Result.svelte";
export { default as NoEntry } from "./NoEntry.svelte";
export { default as RoomRecord } from "./RoomRecord.svelte";
export { default as Earnings } from "./Earnings.svelte";
export { default as BetweenPlay } from "./BetweenPlay.svelte";
export { default as PointsLine } from "./PointsLine.svelte";
export { default as Turnout } from "../Turnout.svelte";
export { default as Rivals } from "./Rivals.svelte";
