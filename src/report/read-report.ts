import { readEnvironment } from "./environment/read-environment.js";
import { readErrors } from "./errors/read-errors.js";
import { judgeFailure } from "./failure.js";
import { readLanguage } from "./language.js";
import { hasScreenshot } from "./lines/markup.js";
import { readLines, readTitle } from "./lines/read-lines.js";
import type { SourceLine } from "./lines/source-line.js";
import { readForm } from "./lines/template.js";
import type { Line, Report, Symptoms } from "./report.js";

type IssueText = { title: string; body: string };

function distinct(lines: Line[]): Line[] {
  const first = new Map<string, Line>();
  for (const { text, line } of lines) if (text && !first.has(text)) first.set(text, { text, line });
  return [...first.values()];
}

/** Reads an issue's errors, environment and prose. Pure, and total: any text gives a report. */
export function readReport(issue: IssueText): Report {
  const title = readTitle(issue.title);
  const sourceLines = readLines(issue.body);
  return { ...symptomsIn(issue, title, sourceLines), ...readEnvironment(title, sourceLines) };
}

export function readSymptoms(issue: IssueText): Symptoms {
  return symptomsIn(issue, readTitle(issue.title), readLines(issue.body));
}

function symptomsIn(issue: IssueText, title: SourceLine, sourceLines: SourceLine[]): Symptoms {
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
    lines,
    lastLogLine: lastLog ? { text: lastLog.text, line: lastLog.line } : null,
    prose,
  };
}
