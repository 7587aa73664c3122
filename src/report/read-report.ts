import { readEnvironment } from "./environment/read-environment.js";
import { readErrors } from "./errors/read-errors.js";
import { saysFailure, saysHang } from "./failure.js";
import { readLanguage } from "./language.js";
import { hasImage } from "./lines/markup.js";
import { readLines, readTitle } from "./lines/read-lines.js";
import type { Line, Report } from "./report.js";

function distinct(lines: Line[]): Line[] {
  const first = new Map<string, Line>();
  for (const { text, line } of lines) if (text && !first.has(text)) first.set(text, { text, line });
  return [...first.values()];
}

export function readReport(issue: { title: string; body: string }): Report {
  const title = readTitle(issue.title);
  const lines = readLines(issue.body);
  const errors = readErrors(title, lines);
  const prose = distinct(lines.filter((line) => line.kind === "prose"))
    .map((line) => line.text)
    .join("\n");
  const words = `${title.text}\n${prose}`;
  const lastLog = lines.findLast((line) => line.kind === "log");
  return {
    title: issue.title,
    language: readLanguage(title.text, prose),
    failure: errors.length > 0 || saysFailure(words),
    hang: saysHang(words),
    hasScreenshot: hasImage(issue.body),
    errors,
    rootError: errors.find((error) => error.role === "root") ?? null,
    environment: readEnvironment([...lines, title]),
    suiteVersions: {},
    lines: distinct(lines),
    lastLogLine: lastLog ? { text: lastLog.text, line: lastLog.line } : null,
    prose,
  };
}
