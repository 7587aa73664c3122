import semver from "semver";

export const DEVELOP_VERSION = "0.0.0";

export function isVersionRange(range: string): boolean {
  return semver.validRange(range) !== null;
}

/**
 * True only when every release that `version` could mean is in the range: "2.3" is not known to be
 * ">=2.3.1". A pre-release counts as its release, and develop could be any code, so it is in no range.
 */
export function isKnownWithin(version: string, range: string): boolean {
  const numbers = /^\d+(?:\.\d+){0,2}/.exec(version)?.[0];
  if (numbers === undefined || numbers === DEVELOP_VERSION) return false;
  const parts = numbers.split(".").map((part) => Number(part.slice(0, 9)));
  const lowest = [...parts, 0, 0].slice(0, 3).join(".");
  const highest = [...parts, 9999, 9999].slice(0, 3).join(".");
  return semver.satisfies(lowest, range) && semver.satisfies(highest, range);
}
