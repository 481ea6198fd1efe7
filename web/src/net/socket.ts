// One reconnecting socket for both games. It is not partysocket, which retries without jitter.

import type { ApiError } from "./api";
import { identity, reloadForNextPlayer, savedIdentity, setTokenAside } from "./identity";
import { afterClose, BAD_TOKEN, TRY_LATER, type Status } from "./retry";
import { link } from "./waking";

export type { Status };

const SILENCE_MS = 30_000; // The server sends a heartbeat at least every 25 s.
const OPENING_MS = 10_000;
const PROBE_MS = 3000;
const LATE_ANSWER_MS = 1000;
const NO_ANSWER_MS = 2500;
const STEADY_MS = 5000;

type Frame = Uint8Array<ArrayBuffer> | string;

export interface SocketOptions {
  /** Connects without a token. */
  spectator?: boolean;
  /** A frame that the server always answers: sent on waking, to test the connection. */
  probe: () => Frame;
  onmessage: (bytes: Uint8Array) => void;
  /** "online" comes just before a connection's first message. */
  onstatus: (status: Status) => void;
}

export interface Socket {
  /**
   * Returns false if there is no connection. Nothing is queued. With `awaitsAnswer`, silence brings
   * a new connection within 3 s.
   */
  send(frame: Frame, options?: { awaitsAnswer?: boolean }): boolean;
}

/** It stays connected for as long as the page is open. */
export function connect(path: string, options: SocketOptions): Socket {
  let socket: WebSocket | undefined;
  let token: string | undefined;
  let status: Status = "connecting";
  let failures = 0;
  let attempt = 0;
  let onlineSince = Infinity;
  // This timer either watches for silence or waits for the next try.
  let timer: ReturnType<typeof setTimeout>;
  let answerTimer: ReturnType<typeof setTimeout> | undefined;

  function report(next: Status) {
    if (next === status) return;
    const isBack = next === "online" && status !== "connecting";
    options.onstatus((status = next));
    if (isBack) link.dispatchEvent(new Event("back"));
  }

  // A busy server may be slow to answer, so a probe first gives it the chance to show that it lives.
  function awaitAnswer() {
    answerTimer ??= setTimeout(() => {
      send(options.probe());
      answerTimer = setTimeout(open, NO_ANSWER_MS - LATE_ANSWER_MS);
    }, LATE_ANSWER_MS);
  }

  function stopAwaiting() {
    clearTimeout(answerTimer);
    answerTimer = undefined;
  }

  function expectWithin(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => lost(), ms);
  }

  // A dead connection can take minutes to report its close, so nothing waits for that.
  function abandon() {
    attempt++;
    stopAwaiting();
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lost(code = 0, reason = "") {
    abandon();
    if (code === BAD_TOKEN && token) setTokenAside(token);
    if (performance.now() - onlineSince > STEADY_MS) failures = 0;
    onlineSince = Infinity;
    const [next, wait] = afterClose(code, reason, failures++, Math.random());
    if (wait) timer = setTimeout(open, wait);
    report(next === "reconnecting" && !navigator.onLine ? "offline" : next);
  }

  async function open() {
    abandon();
    if (status === "online") report("reconnecting");
    const thisAttempt = attempt;
    try {
      if (!options.spectator) token = (await identity()).token;
    } catch (error) {
      if (thisAttempt === attempt) lost((error as ApiError).status === 429 ? TRY_LATER : 0);
      return;
    }
    if (thisAttempt !== attempt) return;
    const protocols = token ? ["crowdwords.v1", `token.${token}`] : ["crowdwords.v1"];
    socket = new WebSocket(location.origin.replace("http", "ws") + path, protocols);
    socket.binaryType = "arraybuffer";
    socket.onclose = ({ code, reason }) => lost(code, reason);
    socket.onmessage = ({ data }) => {
      stopAwaiting();
      expectWithin(SILENCE_MS);
      onlineSince = Math.min(onlineSince, performance.now());
      report("online");
      options.onmessage(new Uint8Array(data));
    };
    expectWithin(OPENING_MS);
  }

  function send(frame: Frame, { awaitsAnswer = false } = {}) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(frame);
    if (awaitsAnswer) awaitAnswer();
    return true;
  }

  link.addEventListener("wake", () => {
    if (send(options.probe())) expectWithin(PROBE_MS);
    else if (status !== "banned" && status !== "gone") void open();
  });
  savedIdentity.watch(() => {
    const saved = savedIdentity.get();
    if (token && saved && saved.token !== token) void open();
  });
  if (!options.spectator) reloadForNextPlayer();
  void open();

  return { send };
}
