import type { SourceLine } from "../lines/source-line.js";
import type { ErrorOrigin } from "../report.js";

/**
 * How good a root an error makes, best first: one that stops a program, one quoted in a sentence, a crash,
 * a logged complaint, and a mere notice that something else failed.
 */
export const STANDINGS = ["fatal", "quoted", "crash", "logged", "notice"] as const;
export type Standing = (typeof STANDINGS)[number];

/** The line that starts an error. */
export interface ErrorHead {
  type: string;
  message: string;
  origin: ErrorOrigin;
  standing: Standing;
}

interface HeadRule {
  /** Its `type` and `message` groups default to the rule's type and to the whole line. */
  pattern: RegExp;
  type?: string;
  origin: ErrorOrigin;
  standing: Standing;
}

const EXCEPTION = String.raw`(?:[A-Z]\w{0,60})?(?:Error|Exception)|EnforceNotMet|KeyboardInterrupt|StopIteration`;

const RULES: HeadRule[] = [
  {
    pattern: /^(?<type>FatalError): (?<message>.*(?:is detected by the operating system|A serious error).*)/,
    origin: "signal",
    standing: "crash",
  },
  { pattern: /\*\*\* (?<message>(?<type>SIG[A-Z]{3,4}) \(@.*)/, origin: "signal", standing: "crash" },
  { pattern: /(?<message>ABORT!!! Out of all.*)/, type: "Error", origin: "launcher", standing: "notice" },
  {
    pattern: /^(?:Pod failed|Container failed|Exit code -?[1-9])/,
    type: "Error",
    origin: "launcher",
    standing: "notice",
  },
  {
    pattern: /^(?:Error: )?(?<message>\S{1,300}:\d+:? .{0,300}Assertion `.* failed.*)/,
    type: "Error",
    origin: "cuda-assert",
    standing: "fatal",
  },
  { pattern: /^what\(\): *(?<message>.*)/, type: "EnforceNotMet", origin: "paddle", standing: "fatal" },
  {
    pattern:
      /^ERROR: (?<message>(?:Could not (?:find|install|build)|No matching|Cannot install|Failed building|.* is not a supported wheel).*)/,
    type: "ERROR",
    origin: "pip",
    standing: "fatal",
  },
  { pattern: /^(?<type>CMake Error):? ?(?<message>.*)/, origin: "cmake", standing: "fatal" },
  {
    pattern: /^(?:collect2|clang): error: (?:ld|linker)|^g?make(?:\[\d+\])?: \*\*\*|^ninja: build stopped/,
    type: "Error",
    origin: "compiler",
    standing: "notice",
  },
  {
    pattern: /undefined reference to|ld: cannot find|error LNK\d+/,
    type: "Error",
    origin: "linker",
    standing: "fatal",
  },
  {
    pattern: /^\S.{0,300}?[\d)] ?: (?:fatal )?error(?: [A-Z]+\d+)? ?: /,
    type: "Error",
    origin: "compiler",
    standing: "fatal",
  },
  {
    pattern: /error while loading shared libraries|symbol lookup error/,
    type: "Error",
    origin: "linker",
    standing: "fatal",
  },
  {
    pattern: new RegExp(
      String.raw`^(?:E +)?(?:\w{1,40}\.){0,8}(?<type>${EXCEPTION})(?: ?[:：] *(?<message>.*)|$)`,
    ),
    origin: "python",
    standing: "fatal",
  },
  {
    pattern: new RegExp(
      String.raw`(?<!raise |except |\w)(?<type>${EXCEPTION}) ?[:：] *(?<message>[^\s\u4e00-\u9fff].*)`,
    ),
    origin: "python",
    standing: "quoted",
  },
  { pattern: /(?<message>Check failed: .*)/, type: "Fatal", origin: "glog", standing: "fatal" },
  {
    pattern: /(?<message>(?:Segmentation fault|段错误).{0,20})/i,
    type: "SIGSEGV",
    origin: "signal",
    standing: "crash",
  },
  {
    pattern: /(?<message>(?:Illegal instruction|非法指令).{0,20})/i,
    type: "SIGILL",
    origin: "signal",
    standing: "crash",
  },
  { pattern: /^(?:ERROR|error|fatal): (?<message>.+)/, type: "Error", origin: "other", standing: "logged" },
];

export function readErrorHead(line: SourceLine): ErrorHead | null {
  if (line.kind === "blank" || line.kind === "code") return null;
  if (line.level === "fatal") return { type: "Fatal", message: line.text, origin: "glog", standing: "fatal" };
  for (const { pattern, type, origin, standing } of RULES) {
    const found = pattern.exec(line.text);
    if (!found) continue;
    const message = found.groups ? (found.groups.message ?? "") : line.text;
    return { type: found.groups?.type ?? type ?? "Error", message, origin, standing };
  }
  return line.level === "error"
    ? { type: "Error", message: line.text, origin: "other", standing: "logged" }
    : null;
}
