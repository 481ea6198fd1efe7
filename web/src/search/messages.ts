// The socket's binary messages. Mirrors crowdwords/search/messages.py.

import { BitReader, BitWriter } from "../net/bits";
import { inked, type Path } from "./paths";
import type { Achievement, MatchBoard, WorldStatus } from "./replies";

export const WATCHES_PER_MESSAGE = 85;

const RESULTS = [
  "claimed",
  "held",
  "taken",
  "not_a_word",
  "not_a_path",
  "gone",
  "frozen",
  "too_fast",
  "unavailable",
  "no_token",
  "not_now",
  "off_board",
] as const;

export type Result = (typeof RESULTS)[number];

/** A chunk's paths, in order of their start cells. Once held, their shapes are `inked`. */
export interface Paths {
  cells: Uint16Array;
  shapes: Uint32Array;
}

interface AboutChunk {
  cx: number;
  cy: number;
  version: number;
}

export interface Changes extends AboutChunk {
  type: "Changes";
  removed: number[];
  added: [cell: number, shape: number][];
}

export type ChunkEvent =
  ({ type: "Snapshot" } & AboutChunk & Paths) | ({ type: "Unchanged" } & AboutChunk) | Changes;

export interface Outcome {
  type: "Outcome";
  id: number;
  result: Result;
  first: boolean;
  points: number;
  score: number;
  words: number;
  version: number;
}

export type WorldEvent =
  | ChunkEvent
  | Outcome
  | { type: "Inks"; inks: number[] }
  | { type: "Status"; status: WorldStatus }
  | { type: "Achievement"; achievement: Achievement }
  | { type: "OverlayNews"; news: unknown }
  | { type: "BoardUpdate"; board: MatchBoard };

function request(type: number, numbers: number[]): Uint8Array<ArrayBuffer> {
  const writer = new BitWriter().write(type, 8);
  for (const value of numbers) writer.write(value >>> 0, 32);
  return writer.finish();
}

export const ping = () => request(0, []);
export const watch = (chunks: (readonly [cx: number, cy: number, version: number])[]) =>
  request(1, chunks.flat());
export const unwatch = (chunks: (readonly [cx: number, cy: number])[]) => request(2, chunks.flat());

export function claim(id: number, path: Path & { hinted?: boolean }): Uint8Array<ArrayBuffer> {
  const { x, y, shape, ink = 0, hinted = false } = path;
  if (!ink && !hinted) return request(3, [id, x, y, shape]);
  return Uint8Array.of(...request(8, [id, x, y, shape]), ink, Number(hinted));
}

/** Gives a chunk's new paths the inks of the message that came just before them. */
export function withInks(event: ChunkEvent, inks?: number[]): ChunkEvent {
  if (!inks || event.type === "Unchanged") return event;
  const paint = (shape: number, n: number) => inked({ shape, ink: inks[n] });
  return event.type === "Snapshot"
    ? { ...event, shapes: event.shapes.map(paint) }
    : { ...event, added: event.added.map(([cell, shape], n) => [cell, paint(shape, n)]) };
}

/** Returns undefined for a Pong, and for types that this page does not know. */
export function decode(bytes: Uint8Array): WorldEvent | undefined {
  const bits = new BitReader(bytes);
  const json = () => JSON.parse(new TextDecoder().decode(bytes.subarray(1)));
  const chunk = () => ({ cx: bits.read(32) | 0, cy: bits.read(32) | 0, version: bits.read(32) });
  switch (bits.read(8)) {
    case 1:
      return { type: "Status", status: json() };
    case 2:
      return { type: "Snapshot", ...chunk(), ...readPaths(bits) };
    case 3:
      return { type: "Unchanged", ...chunk() };
    case 4:
      return { type: "Changes", ...chunk(), ...readChanges(bits) };
    case 5:
      return {
        type: "Outcome",
        id: bits.read(32),
        result: RESULTS[bits.read(8)]!,
        first: bits.read(8) === 1,
        points: bits.read(16),
        score: bits.read(32),
        words: bits.read(32),
        version: bits.read(32),
      };
    case 6:
      return { type: "Achievement", achievement: json() };
    case 7:
      return { type: "BoardUpdate", board: json() };
    case 9:
      return { type: "Inks", inks: readInks(bits) };
    case 12:
      return { type: "OverlayNews", news: json() };
  }
}

function readPaths(bits: BitReader): Paths {
  const count = bits.read(16);
  const lowBits = bits.read(8);
  const cells = new Uint16Array(count);
  const shapes = new Uint32Array(count);
  for (let n = 0, cell = -1; n < count; n++) {
    while (!bits.read(1)) cell += 1 << lowBits;
    cells[n] = cell += bits.read(lowBits) + 1;
    const steps = bits.read(4);
    shapes[n] = steps | (bits.read(2 * steps) << 4);
  }
  return { cells, shapes };
}

function readInks(bits: BitReader): number[] {
  const length = bits.read(16);
  const used = [...Array(16).keys()].filter(() => bits.read(1));
  const width = Math.ceil(Math.log2(used.length));
  const inks = new Array<number>(length);
  for (let n = 0; n < length; n++) inks[n] = used[bits.read(width)]!;
  return inks;
}

function readChanges(bits: BitReader): Pick<Changes, "removed" | "added"> {
  const removed = Array.from({ length: bits.read(16) }, () => bits.read(16));
  const added: Changes["added"] = [];
  while (bits.remaining) added.push([bits.read(16), bits.read(32)]);
  return { removed, added };
}
