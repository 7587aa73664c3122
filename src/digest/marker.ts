import type { Issue } from "../issues/issue.js";

const MARKER_OPENING = "<!-- paddle-triage:digest ";

/** The first line of a posted digest. */
export function digestMarker(week: string): string {
  return `${MARKER_OPENING}${week} -->`;
}

/** A digest quotes other issues' errors, so it is never triaged or indexed. */
export function isDigest(issue: Issue): boolean {
  return issue.author?.isBot === true && issue.body.startsWith(MARKER_OPENING);
}

/** The week that a digest is about; null for any other issue. */
export function markedWeek(issue: Issue): string | null {
  return isDigest(issue) ? (/^\d{4}-W\d\d/.exec(issue.body.slice(MARKER_OPENING.length))?.[0] ?? null) : null;
}
