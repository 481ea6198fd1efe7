import { expect, test } from "vitest";
import { readTransfer, writeTransfer, type Transfer } from "./transfer";

test("a transfer is read back whole, whatever its name holds", () => {
  const hosted: Transfer["hosted"] = [{ game: "search", id: "abc123", key: "k-e_y.1" }];
  const transfer = { token: "7.a-b_c", name: "Zoë &host=#+%", hosted };
  expect(readTransfer(writeTransfer(transfer))).toEqual(transfer);
});

test("other fragments are no transfer, and a malformed game is left out", () => {
  expect(readTransfer("#1,2,32")).toBeUndefined();
  expect(readTransfer("#player=t&host=wordle.a/b.key&host=chess.a.key")?.hosted).toEqual([]);
});
