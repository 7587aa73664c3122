import { type Call, invalid, Refusal, type Reply, timestamp } from "./api.js";

const DEFAULT_PAGE_SIZE = 30;
const MAX_PAGE_SIZE = 100;
const FIRST_REFUSED_ISSUE_PAGE = 100;

interface Dated {
  id: number;
  createdAt: string;
  updatedAt: string;
}

export function pageSize(call: Call): number {
  return Math.min(Number(call.query.get("per_page")) || DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
}

export function link(call: Call, relation: string, changes: Record<string, string | number>): string {
  const query = new URLSearchParams(call.query);
  for (const [name, value] of Object.entries(changes)) query.set(name, String(value));
  return `<${call.world.apiUrl}${call.path}?${query}>; rel="${relation}"`;
}

/** Past `maxItems` there is still a `next` link, and following it is refused. */
export function numberedPage<T>(
  call: Call,
  items: T[],
  toJson: (item: T) => unknown,
  maxItems = Infinity,
): Reply {
  const size = pageSize(call);
  const page = pageNumber(call);
  if ((page - 1) * size >= maxItems) {
    throw new Refusal(
      422,
      "In order to keep the API fast for everyone, pagination is limited for this resource.",
    );
  }
  const last = Math.ceil(Math.min(items.length, maxItems) / size);
  const links = `${link(call, "next", { page: page + 1 })}, ${link(call, "last", { page: last })}`;
  return {
    status: 200,
    body: items.slice((page - 1) * size, page * size).map(toJson),
    headers: page * size < items.length ? { link: links } : {},
  };
}

/** The issue listing: `next` carries a cursor, and deep pages are refused without one. */
export function cursorPage<T extends Dated>(call: Call, items: T[], toJson: (item: T) => unknown): Reply {
  const size = pageSize(call);
  const page = pageNumber(call);
  const after = call.query.get("after");
  if (!after && page >= FIRST_REFUSED_ISSUE_PAGE) {
    throw new Refusal(
      422,
      "Pagination with the page parameter is not supported for large datasets, please use cursor based pagination (after/before)",
    );
  }
  const { field, compare } = ordering(call.query.get("sort"), call.query.get("direction") ?? "desc");
  const sorted = updatedSince(call, items).sort(compare);
  const cursor: Dated | null = after ? JSON.parse(Buffer.from(after, "base64url").toString()) : null;
  const rest = cursor ? sorted.filter((item) => compare(item, cursor) > 0) : sorted.slice((page - 1) * size);
  const last = rest.length > size ? rest[size - 1] : undefined;
  const next =
    last && Buffer.from(JSON.stringify({ id: last.id, [field]: last[field] })).toString("base64url");
  return {
    status: 200,
    body: rest.slice(0, size).map(toJson),
    headers: next ? { link: link(call, "next", { page: page + 1, after: next }) } : {},
  };
}

export function ordering(
  sort: string | null,
  direction: string,
): { field: "createdAt" | "updatedAt"; compare: (a: Dated, b: Dated) => number } {
  const field = sort === "updated" ? "updatedAt" : "createdAt";
  const sign = direction === "asc" ? 1 : -1;
  return {
    field,
    compare: (a, b) => sign * (a[field] === b[field] ? a.id - b.id : a[field] < b[field] ? -1 : 1),
  };
}

/** Inclusive, and on the last update whatever the sort. */
export function updatedSince<T extends Dated>(call: Call, items: T[]): T[] {
  const given = call.query.get("since");
  if (given !== null && Number.isNaN(Date.parse(given))) invalid("since", "invalid");
  const since = given === null ? "" : timestamp(given);
  return items.filter((item) => item.updatedAt >= since);
}

function pageNumber(call: Call): number {
  return Math.max(Number(call.query.get("page")) || 1, 1);
}
