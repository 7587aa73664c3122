import type { ReportedError } from "../report/report.js";
import { errorKey } from "./error-key.js";

/** What tells a root error from its look-alikes. */
export interface ErrorIdentity {
  /** Its wording is the same whatever went wrong: a segfault, a launcher's abort, an empty assertion. */
  bare: boolean;
  /** Equal for the same error. Empty when nothing says which error this is. */
  key: string;
  /** The name that a short message is about, such as the missing attribute. Empty when there is none. */
  subject: string;
}

/** An illegal instruction and a bus error are not here: each has one usual cause. */
const BARE_CRASH =
  /segmentation fault|segfault|sig(?:segv|abrt|term|kill)|process abort|termination signal|core dumped|段错误|^\W*(?:killed|aborted)\b/i;
const BARE_EXIT =
  /non-zero exit status|exit(?:ed with)? (?:code|status)|\berror #$|subprocess-exited-with-error/i;
const MAX_TERSE_WORDS = 12;
const SUBJECT = /'([\w.#-]+)'[^']*$|^([\w#.+-]+\.(?:so|dll|dylib))/;
const IDENTIFYING_FRAMES = 2;

export function identify(error: ReportedError): ErrorIdentity {
  const key = errorKey(error);
  const statement = key.slice(key.indexOf(":") + 1).trim();
  if (!isBare(error, key, statement)) return { bare: false, key, subject: subjectOf(statement) };
  // A launcher's frames are its own, and a Python stack says little about a crash in native code.
  const frames = error.origin === "python" ? frameNames(error) : error.nativeFrames;
  const place = BARE_EXIT.test(key) ? [] : frames.slice(0, IDENTIFYING_FRAMES);
  return { bare: true, key: place.length > 0 ? `${key} ${place.join(" ")}` : "", subject: "" };
}

function isBare(error: ReportedError, key: string, statement: string): boolean {
  if (error.origin === "launcher" || BARE_CRASH.test(key) || BARE_EXIT.test(key)) return true;
  return error.origin !== "signal" && !/\p{L}/u.test(statement.replaceAll("<path>", ""));
}

function subjectOf(statement: string): string {
  if (statement.split(" ").length > MAX_TERSE_WORDS) return "";
  const match = SUBJECT.exec(statement);
  return match?.[1] ?? match?.[2] ?? "";
}

/** Innermost first, by file name and function: folders and line numbers differ between machines. */
export function frameNames({ pythonFrames, nativeFrames }: ReportedError): string[] {
  const python = pythonFrames.map((frame) => {
    // Markdown eats `<module>` and the underscores of `__init__` in some reports and not in others.
    const name = `${frame.file.split(/[\\/]/).at(-1)}:${frame.function}`;
    return name.replace(/<module>|__/g, "");
  });
  return [...nativeFrames, ...python.reverse()];
}
