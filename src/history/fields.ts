import type { Report, ReportedError } from "../report/report.js";
import { errorKey, maskVolatile } from "./error-key.js";
import { printedWords, withPairs, writtenWords } from "./tokens.js";

export const FIELDS = ["error", "frames", "title", "prose", "text"] as const;
export type Field = (typeof FIELDS)[number];

function frameTokens(error: ReportedError): string[] {
  const python = error.pythonFrames
    .slice(-5)
    .map((frame) => `${frame.file.split(/[\\/]/).at(-1)}:${frame.function}`);
  return [...python, ...error.nativeFrames];
}

/** What is indexed of a report, field by field. */
export function fieldTokens(report: Report): Record<Field, string[]> {
  const root = report.rootError;
  return {
    error: root ? withPairs(printedWords(errorKey(root))) : [],
    frames: root ? frameTokens(root) : [],
    title: writtenWords(report.title),
    prose: writtenWords(`${report.title}\n${report.prose.slice(0, 2000)}`),
    text: printedWords(
      maskVolatile(
        report.lines
          .map((line) => line.text)
          .join("\n")
          .slice(0, 20000),
      ),
    ),
  };
}
