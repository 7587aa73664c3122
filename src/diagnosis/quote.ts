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
const TRAILING_NOTES = /\s*\[Hint:.*?\](?=\s*(?:$|\[operator|\(at ))/g;
/** A signal's time, address and process ids, and its name where the type has just given it. */
const SIGNAL_DETAILS =
  /\s*\[TimeInfo:[^\]]*\]?| ?\(@0x\w+\) received by [^\]]*|(?<=\[SignalInfo: )\*\*\* |^(SIG[A-Z]+): (?=\1)/g;
const BUILD_PATH = /(?<!\S)[^\s]*\/(?=[\w.-]+\.(?:cc|cu|h):\d+\b)/g;
const CHINESE_RUN = /[\p{Script=Han}，。“”]+/u;
const SIGNAL_NAME = /\bSIG[A-Z]{3,4}\b/;

/** A line of the reporter's own that quotes a message: only the message is wanted. */
function withoutSentence(text: string, matched: string): string {
  return (
    (matched &&
      text
        .split(CHINESE_RUN)
        .find((piece) => piece.includes(matched))
        ?.trim()) ||
    text
  );
}

function cutAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\s,;:]+\S{0,20}$/, "")} …`;
}

/** Drops time stamps and the build machine's paths, then hints, then what is far from the match. */
export function trimLine(line: string, matched = ""): string {
  const whole = plainLine(line, LONGEST_LINE).replace(LOG_PREFIX, "").replace(SIGNAL_DETAILS, "");
  const bare = whole.replace(SOURCE_LOCATION, "");
  let text = bare.length < SELF_SUFFICIENT_LENGTH ? whole.replace(SOURCE_LOCATION, " (at $1)") : bare;
  const anchor = plainLine(matched, LONGEST_LINE).slice(0, MATCH_IN_SIGHT);
  const withoutNotes = text.replace(TRAILING_NOTES, "");
  if (withoutNotes.length >= 2 * SELF_SUFFICIENT_LENGTH && withoutNotes.includes(anchor)) text = withoutNotes;
  text = text.replace(BUILD_PATH, "");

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
    .map(({ field, text, matched }) =>
      trimLine(field === "error" ? text : withoutSentence(text, matched), matched),
    );
}

function nameOf({ origin, type, message }: ReportedError): string {
  const signal = origin === "signal" ? SIGNAL_NAME.exec(`${type} ${message}`)?.[0] : undefined;
  const [opening = ""] = plainLine(message)
    .replace(/^\(\w+\) /, "")
    .split(/(?<=!)\s|[.,;]\s| is detected by| because /);
  return signal ?? cutAtWord(opening.replaceAll("`", ""), CONSEQUENCE_LENGTH);
}

/**
 * Short names for the alarming lines that only follow from the root, as the reporter will find them in
 * the log. Other later errors may be consequences too, but not surely enough to say so.
 */
export function consequenceNames({ report, effects }: Diagnosis): string[] {
  const { errors, rootError } = report;
  const matchedTexts = effects.flatMap(({ signature, evidence }) =>
    signature.consequence ? evidence.map(({ text }) => text) : [],
  );
  const followers = errors.filter(({ role }) => role === "consequence");
  const named = followers.filter((error) => {
    if (error.origin === "signal") return rootError?.origin !== "signal";
    // A launcher prints one failure in several lines.
    if (error.origin === "launcher") return error === followers.find(({ origin }) => origin === "launcher");
    return (
      (rootError?.origin === "cuda-assert" && error.origin === "paddle") ||
      matchedTexts.includes(errorText(error))
    );
  });
  return [...new Set(named.map(nameOf).filter(Boolean))].slice(0, MAX_NAMED_CONSEQUENCES);
}
