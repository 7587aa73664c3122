import type { Report, ReportedError } from "../report/report.js";
import { frameNames, identify } from "./error-identity.js";
import { errorKey, maskNumbers } from "./error-key.js";
import { printedWords, withPairs, writtenWords } from "./tokens.js";

export const FIELDS = ["error", "chain", "frames", "title", "prose", "text"] as const;
export type Field = (typeof FIELDS)[number];

const MAX_ERRORS = 5;
const MAX_FRAMES = 8;
const MAX_PROSE_LENGTH = 2000;
const MAX_TEXT_LENGTH = 12_000;
/** The folders of a path or an address. The last part stays: it can be what the error is about. */
const FOLDERS = /(?<![\w.~:/\\-])[\w.~:/\\-]*[/\\]/g;

/** What is indexed of a report, field by field. */
export function fieldTokens(report: Report): Record<Field, string[]> {
  const root = report.rootError;
  const telling = report.errors.filter((error) => error.role !== "consequence" && !identify(error).bare);
  return {
    error: root && !identify(root).bare ? withPairs(printedWords(errorKey(root))) : [],
    chain: telling.slice(0, MAX_ERRORS).flatMap(errorTokens),
    frames: root ? frameNames(root).slice(0, MAX_FRAMES) : [],
    title: writtenWords(report.title),
    prose: writtenWords(`${report.title}\n${report.prose.slice(0, MAX_PROSE_LENGTH)}`),
    text: stableWords(wholeText(report)),
  };
}

function stableWords(text: string): string[] {
  return printedWords(maskNumbers(text.replace(FOLDERS, " ")));
}

/** The whole message, with the hint, source file and operator that the error's key leaves out. */
function errorTokens({ type, message, operator = "", sourceFile = "" }: ReportedError): string[] {
  return withPairs(stableWords(`${type} ${message} ${operator} ${sourceFile}`));
}

/** A long report keeps its start, where the story is, and its end, where the failure is. */
function wholeText({ title, lines }: Report): string {
  const text = [title, ...lines.map((line) => line.text)].join("\n");
  if (text.length <= MAX_TEXT_LENGTH) return text;
  return `${text.slice(0, MAX_TEXT_LENGTH / 2)}\n${text.slice(-MAX_TEXT_LENGTH / 2)}`;
}
