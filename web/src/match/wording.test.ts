import { expect, test } from "vitest";
import { ordinal } from "../ui/format";
import { verdict } from "./wording";

test("ranks", () => {
  const written = [1, 2, 3, 4, 11, 13, 21, 1002].map(ordinal).join(" ");
  expect(written).toBe("1st 2nd 3rd 4th 11th 13th 21st 1,002nd");
});

test("everyone who shares first place is a winner", () => {
  expect(verdict(["Mina"], false)).toBe("Mina wins!");
  expect(verdict(["Hearts"], true)).toBe("Hearts win!");
  expect(verdict(["Mina", "Jo"], false)).toBe("Mina and Jo tie!");
  expect(verdict(["Mina", "Jo", "Al"], false)).toBe("A 3-way tie!");
});
