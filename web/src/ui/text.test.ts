import { expect, test } from "vitest";
import { rich, t } from "./text";

test("a plural takes its form and its number", () => {
  const votes = (count: number) => t("{count, plural, one {# vote} other {# votes}}", { count });
  expect([1, 12345].map(votes)).toEqual(["1 vote", "12,345 votes"]);
});

test("tags split a sentence", () => {
  expect(rich("Ask <b>{name}</b> for <link>help</link>.", { name: "Ada" })).toEqual([
    { text: "Ask " },
    { text: "Ada", tag: "b" },
    { text: " for " },
    { text: "help", tag: "link" },
    { text: "." },
  ]);
});

test.each(["<b>x</b>", "</b>", "<", "a\nb", "{name}"])("the value %j stays text", (name) => {
  expect(rich("{name} and <b>{name}</b>", { name })).toEqual([
    { text: `${name} and ` },
    { text: name, tag: "b" },
  ]);
});
