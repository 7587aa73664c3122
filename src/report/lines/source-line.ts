import type { Line } from "../report.js";

export type LogLevel = "info" | "warning" | "error" | "fatal";

/** `log` is anything that a program printed, `code` is source or a command, `prose` is the reporter's. */
export type LineKind = "blank" | "log" | "code" | "prose";

/** A cleaned line, with what its markup and log prefix told before they were taken off. */
export interface SourceLine extends Line {
  kind: LineKind;
  /** Leading spaces, counted after the log prefix. */
  indent: number;
  fenced: boolean;
  /** The timestamp, level and source that a logger wrote before the text, or empty. */
  prefix: string;
  level: LogLevel | null;
}
