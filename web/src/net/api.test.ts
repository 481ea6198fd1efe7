import { afterEach, expect, test, vi } from "vitest";
import { api } from "./api";

afterEach(() => vi.unstubAllGlobals());

test("a full server's refusal is put in the page's own words", async () => {
  const body = '{"error": "full", "message": "Untranslated"}';
  vi.stubGlobal("fetch", async () => new Response(body, { status: 503 }));
  await expect(api("/api/server")).rejects.toThrow("The server is full.");
});

test.each([
  ['{"error": "not_found", "message": "No such room."}', 404],
  ["<h1>404 page not found</h1>", 503],
])("only our own 404 means that something is gone: %s", async (body, status) => {
  vi.stubGlobal("fetch", async () => new Response(body, { status: 404 }));
  await expect(api("/api/wordle/main")).rejects.toMatchObject({ status });
});
