import { HAN } from "../lines/line-kind.js";
import type { SourceLine } from "../lines/source-line.js";
import type { ReportedError } from "../report.js";

export const MAX_MESSAGE_LENGTH = 1000;
const MAX_MESSAGE_LINES = 30;

const TAIL = /^\[(?:Hint|operator|TimeInfo|SignalInfo)|^\(?at [[(]?\S+:\d+/;
const LOCATION = /(?:\(at |at [[(])(?:[^()[\]]{0,300}[\\/])?([\w.-]{1,80}\.\w{1,3}):\d+[\])]/;
const NEW_BLOCK =
  /^(?:Traceback|File "|During handling|The above exception|(?:C\+\+|Python|PaddlePaddle) (?:Call|Trace)|[-=*]{5}|[\w.]{0,80}(?:Error|Exception|Warning):|\*\*\*|In user code)/;
const CODES =
  "InvalidArgument|NotFound|OutOfRange|AlreadyExists|ResourceExhausted|PreconditionNotMet|PermissionDenied|ExecutionTimeout|Unimplemented|Unavailable|Fatal|External|InvalidType";
const CODE = new RegExp(String.raw`\((${CODES})\)|\b(${CODES})Error:`);

/** Joins the lines that continue the message started at `start`, and gives the index of the last. */
export function continueMessage(
  lines: SourceLine[],
  start: number,
  first: string,
): { message: string; end: number } {
  let message = first;
  let end = start;
  const last = Math.min(lines.length, start + MAX_MESSAGE_LINES);
  for (let index = start + 1; index < last; index++) {
    const line = lines[index] as SourceLine;
    if (line.kind === "blank") continue;
    if (!TAIL.test(line.text)) {
      if (NEW_BLOCK.test(line.text) || line.prefix || HAN.test(line.text)) break;
      const awaitsLocation = CODE.test(message) && !LOCATION.test(message);
      if (message !== "" && !message.endsWith(":") && !awaitsLocation) break;
    }
    message = `${message} ${line.text}`;
    end = index;
  }
  return { message: message.replace(/\s+/g, " ").trim(), end };
}

type PaddleDetails = Pick<ReportedError, "code" | "hint" | "operator" | "sourceFile">;

export function readPaddleDetails(text: string): PaddleDetails {
  const code = CODE.exec(text);
  const details = {
    code: code?.[1] ?? code?.[2],
    hint: /\[Hint: (.{1,1000}?)\](?= \(at | at [[(]|$)/.exec(text)?.[1],
    operator: /operator < ?([\w.]{1,80}) ?> error|Invoke operator (\w{1,80}) error/
      .exec(text)
      ?.slice(1)
      .find(Boolean),
    sourceFile: LOCATION.exec(text)?.[1],
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value));
}
