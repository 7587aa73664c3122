import { plainLine } from "../markdown/escape.js";
import type { Report, ReportedError } from "../report/report.js";
import { type Evidence, errorText } from "../signatures/condition.js";
import type { SignatureMatch } from "../signatures/match.js";
import type { Diagnosis } from "./diagnosis.js";

const QUOTE_LENGTH = 260;
const MAX_QUOTED_LINES = 2;
const MAX_NAMED_CONSEQUENCES = 3;
const CONSEQUENCE_LENGTH = 48;
/** A message shorter than this, such as "internal error", says little without its source file. */
const SELF_SUFFICIENT_LENGTH = 50;
/** So much of the match must be in sight, or the middle of the line is cut instead of its end. */
const MATCH_IN_SIGHT = 40;
const LONGEST_LINE = 2000;

const LOG_PREFIX =
  /^(?:[IWEF]\d{4} [\d:.]+ +\d+ [\w.-]+:\d+\] |\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]+\]?[\s-]*)/;
const SOURCE_LOCATION = /\s*(?:\(at |\bat [([])(?:[^\s()[\]]*[\\/])?([\w.-]+:\d+)[)\]]/;
const TRAILING_NOTES = /\s*\[(?:Hint|TimeInfo|SignalInfo):.*?\](?=\s*(?:$|\[operator|\[SignalInfo|\(at ))/g;

function cutAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\s,;:]+\S{0,20}$/, "")} …`;
}

/** Drops time stamps and the build machine's paths, then hints, then what is far from the match. */
export function trimLine(line: string, matched = ""): string {
  const whole = plainLine(line, LONGEST_LINE).replace(LOG_PREFIX, "");
  const bare = whole.replace(SOURCE_LOCATION, "");
  let text = bare.length < SELF_SUFFICIENT_LENGTH ? whole.replace(SOURCE_LOCATION, " (at $1)") : bare;
  const anchor = plainLine(matched, LONGEST_LINE).slice(0, MATCH_IN_SIGHT);
  const withoutNotes = text.replace(TRAILING_NOTES, "");
  if (text.length > QUOTE_LENGTH && withoutNotes.includes(anchor)) text = withoutNotes;

  const start = text.indexOf(anchor);
  if (text.length <= QUOTE_LENGTH || start <= QUOTE_LENGTH - 2 * MATCH_IN_SIGHT)
    return cutAtWord(text, QUOTE_LENGTH);
  const opening = cutAtWord(text, 2 * MATCH_IN_SIGHT);
  return `${opening} ${cutAtWord(text.slice(start), QUOTE_LENGTH - opening.length)}`;
}

function isPrinted({ field }: Evidence): boolean {
  return field === "error" || field === "log" || field === "lastLine";
}

/** The lines that the diagnosis rests on: the root error, unless other lines matched. */
export function quotedLines(report: Report, lead: SignatureMatch | undefined): string[] {
  const printed = lead?.evidence.filter(isPrinted) ?? [];
  const error = printed.find(({ field }) => field === "error");
  const root = report.rootError && errorText(report.rootError);
  const chosen = error ? [error] : printed.slice(0, MAX_QUOTED_LINES);
  if (chosen.length === 0) return root ? [trimLine(root)] : [];
  const distinct = new Map(chosen.map((evidence) => [evidence.text, evidence]));
  return [...distinct.values()]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ text, matched }) => trimLine(text, matched));
}

function nameOf({ origin, type, message }: ReportedError): string {
  if (origin === "signal" && type) return type;
  const [opening = ""] = plainLine(message)
    .replace(/^\(\w+\) /, "")
    .split(/(?<=!)\s|[.,;]\s/);
  return cutAtWord(opening, CONSEQUENCE_LENGTH) || type;
}

/** Short names for the errors that only follow from the root, as the reporter will find them in the log. */
export function consequenceNames({ report, effects }: Diagnosis): string[] {
  const errors = report.errors.filter(({ role }) => role === "consequence");
  const matched = report.errors.filter(
    (error) =>
      error !== report.rootError &&
      effects.some(({ evidence }) =>
        evidence.some(({ field, line }) => field === "error" && line === error.line),
      ),
  );
  const names = [...errors, ...matched].map(nameOf).filter(Boolean);
  return [...new Set(names)].slice(0, MAX_NAMED_CONSEQUENCES);
}
