import type { IncomingHttpHeaders } from "node:http";
import type { Caller } from "./auth.js";
import type { Repository } from "./repository.js";
import type { World, WriteKind } from "./world.js";

export type Json = Record<string, unknown>;

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Call {
  world: World;
  caller: Caller;
  method: string;
  /** Without `/api/v3` and the query. */
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Json;
}

export interface RepositoryCall extends Call {
  repo: Repository;
  /** Who a write is credited to. */
  actor: string;
  record(kind: WriteKind, issue?: number): void;
}

/** Keys read `GET /issues/:number`; `*` takes the rest of the path. */
export type Routes<C> = Record<string, (call: C, ...parameters: string[]) => Reply>;

export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, extra: { errors?: Json[]; location?: string } = {}) {
    super(message);
    this.reply = errorReply(
      status,
      message,
      extra.location ? { location: extra.location } : {},
      extra.errors,
    );
  }
}

export function errorReply(
  status: number,
  message: string,
  headers: Record<string, string> = {},
  errors?: Json[],
): Reply {
  const body = { message, errors, documentation_url: "https://docs.github.com/rest", status: String(status) };
  return { status, headers, body };
}

export function notFound(): never {
  throw new Refusal(404, "Not Found");
}

export function invalid(field: string, code: string, message?: string): never {
  throw new Refusal(422, "Validation Failed", { errors: [{ field, code, message }] });
}

export function dispatch<C extends Call>(routes: Routes<C>, call: C, path: string): Reply {
  for (const [route, handle] of Object.entries(routes)) {
    const pattern = route.replace(/:\w+/g, "([^/]+)").replace("*", "(.+)");
    const match = new RegExp(`^${pattern}$`).exec(`${call.method} ${path || "/"}`);
    if (match) return handle(call, ...match.slice(1).map(decodeURIComponent));
  }
  return notFound();
}

/** GitHub's times have whole seconds. */
export function timestamp(time: number | string | Date): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}
