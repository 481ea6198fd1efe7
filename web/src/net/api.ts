import { language, t } from "../ui/text";
import type { paths } from "./openapi";

const TIMEOUT_MS = 20_000;

type JsonBody<Response> = Response extends { content: { "application/json": infer Body } }
  ? Body
  : void;

/**
 * The JSON of a call's successful reply, by its path in the API reference. For example,
 * `Reply<"/api/wordle/{room}/host">` or `Reply<"/api/auth", "post">`.
 */
export type Reply<
  Path extends keyof paths,
  Method extends keyof paths[Path] = "get",
> = paths[Path][Method] extends { responses: infer Responses }
  ? JsonBody<Responses[keyof Responses]>
  : never;

/** A refusal, whose message is fit to show. Status 0 and code "network" mean that no reply came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Call {
  /** The default is POST when there is a body, and GET otherwise. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** It is sent as JSON, unless it is a file. */
  body?: unknown;
  /** A player's token or a host's key. */
  secret?: string;
}

let onwrite: ((reply: Promise<unknown>) => void) | undefined;

/** Hears of each call that may change something, as it starts. */
export function watchWrites(listener: typeof onwrite): void {
  onwrite = listener;
}

/**
 * Returns a successful response unread, for replies that are not JSON. Throws an ApiError
 * otherwise.
 */
export async function request(
  path: string,
  { method, body, secret }: Call = {},
  cache: RequestCache = secret ? "no-store" : "default",
): Promise<Response> {
  const headers: Record<string, string> = { "Accept-Language": language };
  if (secret) headers.Authorization = `Bearer ${secret}`;
  const isFile = body instanceof Blob;
  if (body !== undefined && !isFile) headers["Content-Type"] = "application/json";
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  method ??= body === undefined ? "GET" : "POST";
  const reply = fetch(path, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: patience.signal,
    cache,
  })
    .catch(() => {
      throw new ApiError(0, "network", t("Can’t reach the server. Check your connection."));
    })
    .finally(() => clearTimeout(timer));
  if (method !== "GET") onwrite?.(reply);
  const response = await reply;
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const { error = "unavailable", message = t("The server is having trouble. Try again soon.") } =
    await response.json().catch(() => ({}));
  // A full server refuses a connection before it has read which language to answer in.
  if (error === "full") throw new ApiError(503, error, t("The server is full. Try again soon."));
  // Some proxies say 404 while the server is down, which must not pass for a deleted game.
  const isProxys404 = response.status === 404 && error === "unavailable";
  throw new ApiError(isProxys404 ? 503 : response.status, error, message);
}

/** Calls the JSON API. Throws an ApiError. */
export async function api<T = void>(path: string, call?: Call): Promise<T> {
  // Back would otherwise show an old reply from the browser's cache.
  const response = await request(path, call, "no-store");
  return response.status === 204 ? (undefined as T) : response.json();
}
