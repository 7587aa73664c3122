import type { SourceLine } from "../lines/source-line.js";
import type { PythonFrame } from "../report.js";
import { type ErrorHead, readErrorHead } from "./error-heads.js";
import { continueMessage } from "./error-message.js";
import { readNativeFrame } from "./native-frames.js";
import { readPythonFrame } from "./python-frames.js";

/** An error as it was found, before its role is known. */
export interface Sighting extends ErrorHead {
  line: number | null;
  pythonFrames: PythonFrame[];
  nativeFrames: string[];
  /** Python raised it while handling the one before. */
  chained: boolean;
}

const CHAIN = /^(?:During handling of the above|The above exception was the direct cause)/;
const AWAITS_MESSAGE = /^(?:|In (?:user|transformed) code:|Invoke operator \w+ error\.|\(?[-=]+)$/;

export function scanErrors(lines: SourceLine[]): Sighting[] {
  const sightings: Sighting[] = [];
  let pythonFrames: PythonFrame[] = [];
  let nativeFrames: string[] = [];
  let chained = false;
  let open: Sighting | null = null;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as SourceLine;
    const frame = readPythonFrame(line.text);
    const native = readNativeFrame(line.text);
    if (CHAIN.test(line.text)) chained = true;
    else if (line.text.startsWith("Traceback")) [pythonFrames, open] = [[], null];
    else if (native !== null) (sightings.at(-1)?.nativeFrames ?? nativeFrames).push(native);
    else if (frame) {
      const next = lines[index + 1];
      if (next && !readPythonFrame(next.text) && !readErrorHead(next)) frame.source = next.text;
      pythonFrames.push(frame);
    } else if (open && /^(?:C\+\+ Callstacks|Error Message Summary):/.test(line.text)) {
      const { message, end } = continueMessage(lines, index, "");
      if (message) [open.message, open.line, open, index] = [message, lines[end]?.line ?? null, null, end];
    } else {
      const head = readErrorHead(line);
      if (!head) continue;
      const { message, end } = continueMessage(lines, index, head.message);
      if (open) Object.assign(open, { ...head, message, line: line.line });
      else sightings.push({ ...head, message, line: line.line, pythonFrames, nativeFrames, chained });
      open =
        head.type !== "AssertionError" && AWAITS_MESSAGE.test(message) ? (sightings.at(-1) ?? null) : null;
      [pythonFrames, nativeFrames, chained, index] = [[], [], false, end];
    }
  }
  return sightings;
}
