import type { ReportedError } from "../report/report.js";
import type { Area } from "../signatures/schema.js";

/** Errors whose area is plain without knowing their cause. */
const CLEAR_AREAS: [Area, (error: ReportedError) => boolean][] = [
  ["build", ({ origin }) => ["cmake", "compiler", "linker"].includes(origin)],
  ["install", ({ origin }) => origin === "pip"],
  ["memory", ({ code, type }) => code === "ResourceExhausted" || type === "MemoryError"],
  ["crash", ({ origin, type }) => origin === "signal" && /^SIG(?:SEGV|ILL|FPE|BUS)$/.test(type)],
  ["dy2static", ({ pythonFrames }) => /dy2static|dygraph_to_static/.test(pythonFrames.at(-1)?.file ?? "")],
];

export function clearArea(error: ReportedError | null): Area | null {
  return (error && CLEAR_AREAS.find(([, isClear]) => isClear(error))?.[0]) ?? null;
}
