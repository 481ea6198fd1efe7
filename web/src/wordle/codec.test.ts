import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/wordle.json";
import { ENGLISH } from "../ui/letters";
import { decode, encodeVote } from "./codec";
import { advance, type Room } from "./room";

const RENAMED: Record<string, string> = {
  left_ms: "left",
  total_ms: "total",
  listed_used: "wordsUsed",
  listed: "wordsListed",
};
const AS_IN_JSON_API = ["runners_up", "best_streak", "largest_crowd"];

/** The same facts whichever way they are grouped: `round` and `live` merge into their parent. */
function flatten(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(flatten);
  if (value === null || typeof value !== "object") return value ?? undefined;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    if (key === "round" || key === "live") return Object.entries(flatten(inner) as object);
    if (key === "json") return [[key, inner]];
    if (key === "type") return [[key, inner.replaceAll("_", "").toLowerCase()]];
    const camel = key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    return [[RENAMED[key] ?? (AS_IN_JSON_API.includes(key) ? key : camel), flatten(inner)]];
  });
  return Object.fromEntries(entries);
}

test.each(vectors.votes)("writes a vote for $word", ({ word, tag, hex, alphabet }) => {
  expect(Buffer.from(encodeVote(word, tag, alphabet ?? ENGLISH.alphabet)).toString("hex")).toBe(
    hex,
  );
});

test.each(vectors.conversations.map((each) => [each]))("reads conversation %#", (conversation) => {
  let room: Room | undefined;
  for (const { hex, message } of conversation) {
    const decoded = decode(Buffer.from(hex, "hex"), room, room?.spelling?.alphabet);
    expect(flatten(decoded)).toEqual(flatten(message));
    room = advance(room, decoded, 0);
  }
});

test("takes a Room message of an unknown kind for a heartbeat", () => {
  expect(decode(Uint8Array.of(0xff, 1, 2))).toEqual({ type: "heartbeat" });
});
