/** Joins cue patterns. They see lower-case text of bounded length, and no gap in them is unbounded. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}
