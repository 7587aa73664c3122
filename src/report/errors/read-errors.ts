import type { SourceLine } from "../lines/source-line.js";
import type { ErrorRole, ReportedError } from "../report.js";
import { STANDINGS } from "./error-heads.js";
import { MAX_MESSAGE_LENGTH, readPaddleDetails } from "./error-message.js";
import { informativeFrames } from "./native-frames.js";
import { type Sighting, scanErrors } from "./scan-errors.js";

const MAX_ERRORS = 30;
const FOLLOWER = /Blocking queue is killed|DataLoader.{0,40}(?:exit|killed)/;

function rank(error: Sighting): number {
  return STANDINGS.indexOf(FOLLOWER.test(error.message) ? "notice" : error.standing);
}

function toError(sighting: Sighting, role: ErrorRole): ReportedError {
  const { type, message, line, origin, pythonFrames } = sighting;
  const details = readPaddleDetails(`${type}: ${message}`);
  return {
    type,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    line,
    origin: origin === "python" && (details.code || details.sourceFile) ? "paddle" : origin,
    role,
    ...details,
    pythonFrames,
    nativeFrames: informativeFrames(sighting.nativeFrames),
  };
}

export function readErrors(title: SourceLine, lines: SourceLine[]): ReportedError[] {
  const inBody = scanErrors(lines);
  const distinct = new Map<string, Sighting>();
  for (const error of inBody.length > 0 ? inBody : scanErrors([title])) {
    if (!distinct.has(error.message) && distinct.size < MAX_ERRORS) distinct.set(error.message, error);
  }
  const errors = [...distinct.values()];
  const root = errors.toSorted((a, b) => rank(a) - rank(b))[0];
  let previous: ErrorRole = "separate";
  return errors.map((error) => {
    if (error === root) previous = "root";
    else if (error.chained && (previous === "root" || previous === "wrapper")) previous = "wrapper";
    else previous = rank(error) >= STANDINGS.indexOf("crash") ? "consequence" : "separate";
    return toError(error, previous);
  });
}
