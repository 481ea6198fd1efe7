import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connect } from "./socket";

let opened: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent: string[] = [];
  onmessage?: (event: { data: ArrayBuffer }) => void;
  constructor() {
    opened.push(this);
  }
  send = (frame: string) => this.sent.push(frame);
  close = () => (this.readyState = 3);
  answer = () => this.onmessage?.({ data: new ArrayBuffer(1) });
}

beforeEach(() => {
  opened = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("addEventListener", () => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function online() {
  const options = { spectator: true, probe: () => "probe", onmessage() {}, onstatus() {} };
  const socket = connect("/ws", options);
  const wire = opened[0]!;
  wire.answer();
  return { socket, wire };
}

test("silence after a frame that awaits an answer brings a probe, then a new connection", () => {
  const { socket, wire } = online();
  socket.send("vote", { awaitsAnswer: true });
  vi.advanceTimersByTime(2000);
  expect([wire.sent, opened.length]).toEqual([["vote", "probe"], 1]);
  socket.send("vote", { awaitsAnswer: true });
  vi.advanceTimersByTime(1000);
  expect([wire.readyState, opened.length]).toEqual([3, 2]);
});

test.each([500, 2000])("an answer after %i ms keeps the connection", (delay) => {
  const { socket, wire } = online();
  socket.send("vote", { awaitsAnswer: true });
  vi.advanceTimersByTime(delay);
  wire.answer();
  vi.advanceTimersByTime(10_000);
  expect(opened).toHaveLength(1);
});

test("other frames may go unanswered", () => {
  const { socket, wire } = online();
  socket.send("view");
  vi.advanceTimersByTime(10_000);
  expect([wire.sent, opened.length]).toEqual([["view"], 1]);
});
