import { readEnvironment } from "./environment/read-environment.js";
import { readErrors } from "./errors/read-errors.js";
import { judgeFailure } from "./failure.js";
import { readLanguage } from "./language.js";
import { hasScreenshot } from "./lines/markup.js";
import { readLines, readTitle } from "./lines/read-lines.js";
import { readForm } from "./lines/template.js";
import type { Line, Report } from "./report.js";

function distinct(lines: Line[]): Line[] {
  const first = new Map<string, Line>();
  for (const { text, line } of lines) if (text && !first.has(text)) first.set(text, { text, line });
  return [...first.values()];
}

/** Reads an issue's errors, environment and prose. Pure, and total: any text gives a report. */
export function readReport(issue: { title: string; body: string }): Report {
  const title = readTitle(issue.title);
  const sourceLines = readLines(issue.body);
  // Errors come first: finding them settles which sentences are a program's and not the reporter's.
  const { errors, ...reading } = readErrors(title, sourceLines);
  const lines = distinct(sourceLines);
  const prose = distinct(sourceLines.filter((line) => line.kind === "prose"))
    .map((line) => line.text)
    .join("\n");
  const lastLog = sourceLines.findLast((line) => line.kind === "log" && /\p{L}/u.test(line.text));
  return {
    title: issue.title,
    language: readLanguage(title.text, prose),
    ...judgeFailure({ title: title.text, prose, lines, form: readForm(issue.body), ...reading }),
    hasScreenshot: hasScreenshot(issue.body),
    errors,
    rootError: errors.find((error) => error.role === "root") ?? null,
    ...readEnvironment(title, sourceLines),
    lines,
    lastLogLine: lastLog ? { text: lastLog.text, line: lastLog.line } : null,
    prose,
  };
}
