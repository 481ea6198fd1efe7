import { expect, test } from "vitest";
import { faultInUse, faultsInCatalogue } from "./catalogues.ts";
import { scan } from "./messages.ts";

const IMPORT = 'import { rich, t } from "../ui/text";';

test("messages are found in scripts and in markup, but not in comments", () => {
  const code = `<script lang="ts">${IMPORT} const a: string = t("Voilà…"); // t("No")\n</script>
    <p title={t("Two")}>{rich("<b>{n}</b>", { n: t("Four") })}</p>`;
  const found = scan("A.svelte", code).uses.map(({ start, end }) => code.slice(start, end));
  expect(found.sort()).toEqual(['"<b>{n}</b>"', '"Four"', '"Two"', '"Voilà…"']);
});

test("a message must be a literal", () => {
  expect(() => scan("a.ts", `${IMPORT}\nt(a ? "x" : "y")`)).toThrow("a.ts:2");
});

test("a call must give every value of a valid message", () => {
  const code = `${IMPORT} t("{a}", { a }); t("{a}", all); t("{a}", { b }); t("{a");`;
  const [named, passed, lacking, broken] = scan("a.ts", code).uses.map(faultInUse);
  expect([named, passed, lacking]).toEqual([undefined, undefined, "a value is not given"]);
  expect(broken).toMatch("Unexpected message end");
});

test("a catalogue must have each message, no other, and the same placeholders", () => {
  const catalogue = {
    "{n, plural, one {# player} other {# players}}": "{n, number} Spieler",
    "Hi {name}": "Hallo {Name}",
    "<b>Bold</b>": "Fett",
    Empty: "",
    Old: "Alt",
  };
  const messages = new Set([...Object.keys(catalogue).slice(0, -1), "New"]);
  expect(faultsInCatalogue(catalogue, messages, "de")).toEqual([
    "placeholders differ: Hi {name}",
    "placeholders differ: <b>Bold</b>",
    "missing: Empty",
    "missing: New",
    "unused: Old",
  ]);
});
