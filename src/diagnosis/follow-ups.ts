import { readReport } from "../report/read-report.js";
import type { Fact, Line, Report } from "../report/report.js";

/** Stands for a line's number when it is from a comment; the body's lines count from 1. */
export const IN_COMMENT = 0;

/** A reply that is only a version answers our request. Paddle has no 2.7 or 3.5+, so those are Python's. */
const BARE_PADDLE_VERSION = /^\s*`?v?(1\.[0-8]\.\d|2\.[0-6]\.\d|3\.[0-4]\.\d)(?:\.post\d+)?`?[.。]?\s*$/;

function inComment<Located extends { line: number | null }>(item: Located): Located {
  return { ...item, line: IN_COMMENT };
}

function factsInComment(facts: Record<string, Fact>): Record<string, Fact> {
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, inComment(fact)]));
}

function readFollowUp(body: string): Report {
  const report = readReport({ title: "", body });
  const errors = report.errors.map(inComment);
  const version = BARE_PADDLE_VERSION.exec(body)?.[1];
  return {
    ...report,
    errors,
    rootError: errors.find((_, index) => report.errors[index] === report.rootError) ?? null,
    environment: factsInComment({
      ...report.environment,
      ...(version && { paddle: { value: version, line: null } }),
    }),
    suiteVersions: factsInComment(report.suiteVersions),
    lines: report.lines.map(inComment),
    lastLogLine: report.lastLogLine && inComment<Line>(report.lastLogLine),
  };
}

/** The whole thread as one report about `lead`'s error. Other messages' errors count as other runs. */
function combine(lead: Report, opening: Report, messages: Report[]): Report {
  const others = messages.filter((message) => message !== lead);
  const context = [lead, ...others.filter((message) => !message.rootError)];
  // The facts printed beside the error describe its run; the newest statement fills each gap.
  const byAuthority = lead.rootError ? [...others, lead] : messages;
  const otherErrors = others.flatMap(({ rootError }) =>
    rootError ? { ...rootError, role: "separate" as const } : [],
  );
  return {
    title: opening.title,
    language: opening.language,
    failure: messages.some((message) => message.failure),
    hang: context.some((message) => message.hang),
    hasScreenshot: messages.some((message) => message.hasScreenshot),
    errors: [...lead.errors, ...otherErrors],
    rootError: lead.rootError,
    environment: Object.assign({}, ...byAuthority.map((message) => message.environment)),
    suiteVersions: Object.assign({}, ...byAuthority.map((message) => message.suiteVersions)),
    lines: context.flatMap((message) => message.lines),
    lastLogLine: lead.lastLogLine,
    prose: messages.map((message) => message.prose).join("\n"),
  };
}

/** One reading of the thread for each message that has an error or a log, the likeliest subject first. */
export function readingsWithFollowUps(opening: Report, followUps: readonly string[]): Report[] {
  const messages = [opening, ...followUps.map(readFollowUp)];
  const newestFirst = messages.toReversed();
  const leads = new Set([
    ...newestFirst.filter((message) => message.rootError),
    ...newestFirst.filter((message) => message.lastLogLine),
    opening,
  ]);
  return [...leads].map((lead) => combine(lead, opening, messages));
}
