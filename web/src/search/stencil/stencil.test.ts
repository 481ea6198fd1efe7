import { deflateSync } from "fflate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packedDictionary } from "../../../build/dictionary";
import vectors from "../../../../tests/vectors/grid.json";
import { ENGLISH } from "../../ui/letters";
import { EDGE } from "../box";
import { Grid } from "../grid";
import { INKS } from "../inks";
import { readStencil, readViewpoint, writeFragment } from "../play/address.svelte";
import { Dictionary } from "../play/dictionary";
import { mix, rgb } from "../render/palette";
import {
  backgroundOf,
  inInks,
  nearestInk,
  scaled,
  withoutBackground,
  withoutSpecks,
} from "./image";
import { largestSize, linesOf } from "./lines";
import { checksum, decode, encode } from "./link";
import { Offers } from "./offers";
import { brushed, indexOf, inkAt, patchAt, placedAt, sharesOf, sketched } from "./stencil";
import { FAINT, tint } from "./tint";

const drawn = (...rows) => ({
  x: 0,
  y: 0,
  width: rows[0].length,
  height: rows.length,
  inks: Uint8Array.from(rows.join(""), (digit) => parseInt(digit, 16) || 0),
});

function face(side) {
  const inks = new Uint8Array(side * side).map((_, n) => {
    const [x, y] = [n % side, Math.floor(n / side)].map((at) => ((at + 0.5) * 40) / side - 20);
    const isEye = Math.hypot(Math.abs(x) - 7, y + 6) < 4;
    const isMouth = y > 3 && Math.abs(Math.hypot(x, y) - 11) < 2;
    return isEye || isMouth ? 1 : Math.hypot(x, y) < 18 ? 5 : 15;
  });
  return { x: -70, y: 300, width: side, height: side, inks };
}

describe("sketching", () => {
  test("grows and shrinks the stencil around its cells", () => {
    const { stencil } = sketched(drawn("1"), [[2, 1]], 5);
    expect(stencil).toEqual(drawn("1..", "..5"));
    expect(sketched(stencil, [[0, 0]], 0).stencil).toEqual({ ...drawn("5"), x: 2, y: 1 });
    expect(sketched(stencil, brushed([0, 0], [2, 1], 3), 0).stencil).toBeUndefined();
  });

  test("stops at 64 cells and at the world's edge, and says so", () => {
    const long = sketched(undefined, brushed([0, 0], [1e9, 0], 1), 5);
    expect([long.stencil.width, long.fits]).toEqual([64, false]);
    const corner = sketched(undefined, brushed([-EDGE, -EDGE], [-EDGE, -EDGE], 3), 5);
    expect(corner.stencil).toEqual({ ...drawn("55", "55"), x: -EDGE, y: -EDGE });
    expect(placedAt(drawn("555"), [EDGE, 0]).x).toBe(EDGE - 3);
  });

  test("fills inside an outline only", () => {
    expect(patchAt(drawn(".1.", "1.1", ".1."), [1, 1])).toEqual([[1, 1]]);
  });

  test("counts only the right ink as painted", () => {
    expect(sharesOf(drawn("5555."), drawn("51..5").inks)).toEqual({ painted: 0.25, free: 0.5 });
  });
});

describe("a link", () => {
  const sealed = (text) => text + checksum(text);
  const forged = (width, height, inks, x = 0) => {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, width, height]);
    header.writeInt32BE(x);
    return sealed(`1${Buffer.concat([header, deflateSync(inks)]).toString("base64url")}`);
  };

  test("holds any stencil", () => {
    const side = fc.integer({ min: 1, max: 64 });
    fc.assert(
      fc.property(side, side, fc.integer(), fc.integer(), (width, height, x, y) => {
        const inks = new Uint8Array(width * height).map((_, n) => (n ? Math.random() * 16 : 15));
        const stencil = placedAt({ width, height, inks }, [x, y]);
        expect(decode(encode(stencil))).toEqual(stencil);
      }),
    );
  });

  test("that was sent before still opens", () => {
    expect(decode("1_____QAAAAcDAmNkYOXnZwAA73rj5w")).toEqual({
      ...drawn("1.5", "ff."),
      x: -3,
      y: 7,
    });
  });

  test("of a simple picture is short, and survives the sentence around it", () => {
    const view = { x: -38, y: 332, scale: 5 };
    const link = `https://example.org/search/main${writeFragment(view, encode(face(64)))}`;
    expect(link.length).toBeLessThan(500);
    expect(readViewpoint(link)).toEqual(view);
    expect(decode(readStencil(`${link}).`))).toEqual(face(64));
  });

  test("is refused wherever it is cut or changed", () => {
    const code = encode(face(40));
    for (let n = 0; n < code.length; n++) {
      const changed = code.slice(0, n) + (code[n] === "A" ? "B" : "A") + code.slice(n + 1);
      expect(() => decode(code.slice(0, n))).toThrow("damaged or cut short");
      expect(() => decode(changed)).toThrow("damaged or cut short");
    }
  });

  test.each([
    ["too large", "1".repeat(1e6)],
    ["too large", forged(65, 1, new Uint8Array(65).fill(1))],
    ["damaged", forged(2, 2, new Uint8Array(2e6).fill(1))],
    ["damaged", forged(2, 2, Uint8Array.of(1, 1, 1))],
    ["damaged", forged(1, 1, Uint8Array.of(16))],
    ["damaged", forged(1, 1, Uint8Array.of(0))],
    ["damaged", forged(0, 0, new Uint8Array())],
    ["damaged", forged(2, 1, Uint8Array.of(1, 1), EDGE - 1)],
    ["newer version", sealed("2abc")],
  ])("with a good checksum can still be refused as %s (%#)", (message, code) => {
    expect(() => decode(code)).toThrow(message);
  });

  test("of noise always gets a message", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 60 }), (noise) => {
        const bytes = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 40, 40, ...noise]);
        expect(() => decode(sealed(`1${bytes.toString("base64url")}`))).toThrow("damaged");
      }),
      { numRuns: 1000 },
    );
  });
});

describe("an image", () => {
  test.each([
    ...INKS.map(({ colour, name }) => [colour, name]),
    ["#ff0000", "Red"],
    ["#ffff00", "Yellow"],
    ["#008000", "Green"],
    ["#000080", "Blue"],
    ["#909090", "Grey"],
    ["#303030", "Black"],
  ])("paints %s in %s", (colour, name) => {
    expect(INKS.find(({ number }) => number === nearestInk(rgb(colour))).name).toBe(name);
  });

  test("leaves out what is transparent", () => {
    const data = Uint8ClampedArray.of(0, 0, 0, 255, 0, 0, 0, 20);
    expect([...inInks({ width: 2, height: 1, data }).inks]).toEqual([1, 0]);
  });

  test("is scaled without new colours along its edges", () => {
    expect(scaled(drawn("11c555", "11c555", "11c555"), 2).inks).toEqual(drawn("15").inks);
    expect(scaled(drawn("15"), 4).inks).toEqual(drawn("1155", "1155").inks);
  });

  test("loses the patches that no word fits", () => {
    expect(withoutSpecks(drawn("5555f", "5115f", "5555f"))).toEqual(
      drawn("5555f", "5555f", "5555f"),
    );
  });

  test("can lose its background, but not what that colour fills inside it", () => {
    const ring = drawn("22222", "21112", "21212", "21112", "22222");
    expect(withoutBackground(ring, backgroundOf(ring))).toEqual(
      drawn(".....", ".111.", ".121.", ".111.", "....."),
    );
    expect([drawn("22", "22"), drawn("15", "15")].map(backgroundOf)).toEqual([0, 0]);
  });
});

test("a text is broken between words, as large as fits", () => {
  const measure = (line, size) => (line.length * size) / 2;
  expect(linesOf(" ΓΕΙΑ ΣΟΥ  ΚΟΣΜΕ ", 16, measure)).toEqual(["ΓΕΙΑ ΣΟΥ", "ΚΟΣΜΕ"]);
  expect(largestSize("ABCDEFGH", measure)).toBe(16);
  expect(largestSize("ABCDEFGHIJK", measure)).toBeUndefined();
  expect(largestSize("ABCDEFGH ".repeat(6), measure)).toBeUndefined();
});

test.each([
  ["#fff6e9", "#2a1744"],
  ["#1b1130", "#fff3e2"],
])("letters stay readable under every tint on %s", (paper, text) => {
  const luminance = (colour) =>
    colour
      .map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4)
      .reduce((sum, value, n) => sum + value * [0.2126, 0.7152, 0.0722][n], 0.05);
  for (const { number } of INKS) {
    const [colour, opacity] = tint(number, paper, FAINT);
    const [a, b] = [paper, mix(text, paper, 0.2)].map((under) =>
      luminance(rgb(under).map((value, n) => value + (colour[n] - value) * opacity)),
    );
    expect(Math.max(a / b, b / a)).toBeGreaterThan(4.5);
  }
});

describe("offers", () => {
  const spec = { ...vectors[0].spec, alphabet: ENGLISH.alphabet, words: ["mars"], density: 0 };
  const source = {
    grid: new Grid(spec),
    dictionary: new Dictionary(JSON.parse(packedDictionary("en"))),
  };
  const stencil = face(40);

  function paint(choose) {
    const offers = new Offers(stencil, source);
    offers.search(() => true);
    let ground = new Uint8Array(1600);
    for (let cell; (cell = offers.nearest(stencil));) {
      const { word, trace } = choose(offers.at(cell));
      expect(trace).toContainEqual(cell);
      expect(source.dictionary.firstFrom(source.grid.spell(trace))).toMatchObject({
        word,
        suitable: true,
      });
      expect(trace.filter((own) => ground[indexOf(stencil, own)])).toEqual([]);
      ground = ground.slice();
      for (const own of trace) ground[indexOf(stencil, own)] = inkAt(stencil, cell);
      offers.setGround(ground);
    }
    expect(ground.every((ink, n) => !ink || ink === stencil.inks[n])).toBe(true);
    return sharesOf(stencil, ground).painted;
  }

  test("cover far more than the longest words do", { timeout: 60_000 }, () => {
    const longest = paint((words) => words.sort((a, b) => b.word.length - a.word.length)[0]);
    expect(paint(([first]) => first)).toBeGreaterThan(Math.max(0.82, longest + 0.06));
  });

  test("come back when a word is taken back", () => {
    const offers = new Offers(stencil, source);
    const before = offers.at([-50, 320]);
    offers.setGround(stencil.inks);
    expect([offers.at([-50, 320]), offers.nearest(stencil)]).toEqual([[], undefined]);
    offers.setGround(new Uint8Array(1600));
    expect(offers.at([-50, 320])).toEqual(before);
  });

  test("are the same before the search has ended, and leave out the host's words", () => {
    const words = (offers) => offers.at([-50, 320]).map(({ word }) => word);
    const [searched, unsearched] = [new Offers(stencil, source), new Offers(stencil, source)];
    expect([searched.search(() => true), unsearched.search(() => false)]).toEqual([true, false]);
    const all = words(searched);
    expect(all.length).toBeGreaterThan(1);
    expect(words(unsearched).sort()).toEqual([...all].sort());
    expect(words(new Offers(stencil, source, [all[0]]))).not.toContain(all[0]);
  });
});
