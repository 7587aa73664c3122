import type { Line, Report, ReportedError } from "../report/report.js";
import type { Pattern } from "./pattern.js";
import { runsPaddle } from "./release.js";
import type { Condition } from "./schema.js";
import { isKnownWithin } from "./version-range.js";

export type PatternField = "error" | "frames" | "log" | "lastLine" | "prose";

/** Which line satisfied which test. */
export interface Evidence extends Line {
  field: PatternField;
  /** The part of the line that the pattern covered. */
  matched: string;
}

export interface ConditionHit {
  evidence: Evidence[];
  captures: Record<string, string>;
}

/** Lines joined once, so that a pattern's pre-filter scans them in one pass. */
class Searchable {
  readonly text: string;
  readonly #lines: Line[];

  constructor(lines: Line[]) {
    this.#lines = lines;
    this.text = lines.map((line) => line.text).join("\n");
  }

  lineAt(index: number): Line | undefined {
    let end = 0;
    return this.#lines.find((line) => {
      end += line.text.length + 1;
      return index < end;
    });
  }
}

/** What conditions are tested against: a report, seen from some of its errors. */
export interface Subject {
  report: Report;
  texts: Record<PatternField, Searchable>;
}

export function errorText(error: ReportedError): string {
  const text = error.type ? `${error.type}: ${error.message}` : error.message;
  // A long message is cut before its tail, which is where these stand.
  const hint = error.hint && !text.includes(error.hint) ? ` [Hint: ${error.hint}]` : "";
  const operator =
    error.operator && !text.includes("[operator <") ? ` [operator < ${error.operator} > error]` : "";
  return text + hint + operator;
}

function frameLines(error: ReportedError): Line[] {
  const python = error.pythonFrames.map((frame) => `${frame.file} in ${frame.function}: ${frame.source}`);
  return [...python, ...error.nativeFrames].map((text) => ({ text, line: error.line }));
}

function errorTexts(errors: ReportedError[]): Pick<Subject["texts"], "error" | "frames"> {
  return {
    error: new Searchable(errors.map((error) => ({ text: errorText(error), line: error.line }))),
    frames: new Searchable(errors.flatMap(frameLines)),
  };
}

/** The report, with `error` and `frames` meaning the root error and its wrappers. */
export function rootSubject(report: Report): Subject {
  const wrappers = report.errors.filter((error) => error.role === "wrapper");
  const prose = [report.title, ...report.prose.split("\n")].map((text) => ({ text, line: null }));
  return {
    report,
    texts: {
      ...errorTexts(report.rootError ? [report.rootError, ...wrappers] : []),
      log: new Searchable(report.lines),
      lastLine: new Searchable(report.lastLogLine ? [report.lastLogLine] : []),
      prose: new Searchable(prose),
    },
  };
}

export function seenFrom(subject: Subject, errors: ReportedError[]): Subject {
  return { report: subject.report, texts: { ...subject.texts, ...errorTexts(errors) } };
}

/** A warning, or the source that would print an error: neither says that the error happened. */
const NOT_RAISED =
  /^W(?:ARNING|arning)\b|Warning: |\b(?:raise|assert|except|import) |PADDLE_(?:ENFORCE|THROW)/;

/** The report, with `error` meaning its title and every line that could be an error. */
export function seenFromLines(subject: Subject): Subject {
  const { title, lines } = subject.report;
  const candidates = [...lines, { text: title, line: null }].filter(({ text }) => !NOT_RAISED.test(text));
  return { report: subject.report, texts: { ...subject.texts, error: new Searchable(candidates) } };
}

const PATTERN_FIELDS: PatternField[] = ["error", "frames", "lastLine", "prose", "log"];
const VERSION_FACTS = ["python", "cuda", "computeCapability"] as const;

/** A test of the environment holds only when the report states the fact, or its log shows Paddle's era. */
function factsHold(condition: Condition, report: Report): boolean {
  const { environment } = report;
  if (condition.hang !== undefined && condition.hang !== report.hang) return false;
  if (condition.hasError !== undefined && condition.hasError !== (report.rootError !== null)) return false;
  if (condition.os && !condition.os.some((os) => os === environment.os?.value)) return false;
  if (condition.device && !condition.device.some((device) => device === environment.device?.value))
    return false;
  if (condition.wheel && condition.wheel !== environment.wheel?.value) return false;
  if (condition.paddle && !runsPaddle(report, condition.paddle)) return false;
  return VERSION_FACTS.every((name) => {
    const range = condition[name];
    return range === undefined || isKnownWithin(environment[name]?.value ?? "", range);
  });
}

/** Every test of a condition must hold, and every pattern of a list. */
export function holds(condition: Condition, subject: Subject): boolean {
  return (
    PATTERN_FIELDS.every(
      (field) => condition[field]?.every((pattern) => pattern.test(subject.texts[field].text)) ?? true,
    ) && factsHold(condition, subject.report)
  );
}

export function anyHolds(conditions: Condition[] | undefined, subject: Subject): boolean {
  return conditions?.some((condition) => holds(condition, subject)) ?? false;
}

export function patternsOf(condition: Condition): { field: PatternField; pattern: Pattern }[] {
  return PATTERN_FIELDS.flatMap((field) => (condition[field] ?? []).map((pattern) => ({ field, pattern })));
}

/** Like `holds`, with the lines that matched and the values that they captured. */
export function evaluate(condition: Condition, subject: Subject): ConditionHit | null {
  if (!holds(condition, subject)) return null;
  const hit: ConditionHit = { evidence: [], captures: {} };
  for (const { field, pattern } of patternsOf(condition)) {
    const found = pattern.find(subject.texts[field].text);
    const line = found && subject.texts[field].lineAt(found.index);
    if (line) hit.evidence.push({ field, ...line, matched: found.matched });
    hit.captures = { ...found?.captures, ...hit.captures };
  }
  return hit;
}
