// A stencil as the code that a link carries. Links are kept and sent on, so this form never changes.
// A code is the version's digit, then the bytes in base64url, then a checksum of those characters.
// The bytes are x and y (32 bits, big-endian), the width and the height, and then the inks, one to
// a byte, compressed with DEFLATE.

// CompressionStream would need Safari 16.4, and could not answer within the tap that shares a link.
import { deflateSync, inflateSync } from "fflate";
import { t } from "../../ui/text";
import { onGrid } from "../box";
import { INK_COUNT } from "../render/palette";
import { cellOf, MAX_SIDE, type Stencil } from "./stencil";

const VERSION = "1";
const HEADER_BYTES = 10;
const CHECKSUM_LENGTH = 6;
/** Even inks that are not compressed at all take fewer characters than this. */
const MAX_LENGTH = 6000;

/** FNV-1a, in letters and digits, since chat apps take a final dash for punctuation. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return (hash >>> 1).toString(36).padStart(CHECKSUM_LENGTH, "0");
}

export function encode({ x, y, width, height, inks }: Stencil): string {
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setInt32(0, x);
  header.setInt32(4, y);
  header.setUint8(8, width);
  header.setUint8(9, height);
  const bytes = [...new Uint8Array(header.buffer), ...deflateSync(inks, { level: 9 })];
  const base64 = btoa(String.fromCharCode(...bytes));
  const text = VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text + checksum(text);
}

/** Throws an error whose message is for the player. */
export function decode(code: string): Stencil {
  const tooLarge = t("This link’s stencil is too large. The most is {side} by {side} letters.", {
    side: MAX_SIDE,
  });
  const damaged = t("This link’s stencil is damaged or cut short. Ask for the whole link again.");
  if (code.length > MAX_LENGTH) throw new Error(tooLarge);
  const text = code.slice(0, -CHECKSUM_LENGTH);
  if (text + checksum(text) !== code) throw new Error(damaged);
  if (!text.startsWith(VERSION))
    throw new Error(t("This link’s stencil needs a newer version of this site."));
  let stencil: Stencil;
  try {
    stencil = unpack(text.slice(1));
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  const { width, height, inks } = stencil;
  if (Math.max(width, height) > MAX_SIDE) throw new Error(tooLarge);
  const isWhole = inks.length === width * height && onGrid(cellOf(stencil, inks.length - 1));
  if (!isWhole || !inks.some(Boolean) || inks.some((ink) => ink > INK_COUNT))
    throw new Error(damaged);
  return stencil;
}

function unpack(base64url: string): Stencil {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const header = new DataView(bytes.buffer);
  const [width, height] = [header.getUint8(8), header.getUint8(9)];
  // Nothing is written past this buffer, whose spare byte shows that there was too much.
  const out = new Uint8Array(width * height + 1);
  const inks = inflateSync(bytes.subarray(HEADER_BYTES), { out });
  return { x: header.getInt32(0), y: header.getInt32(4), width, height, inks };
}
