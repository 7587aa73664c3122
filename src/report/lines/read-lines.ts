import { boundCount, boundLength, type RawLine } from "./bound-lines.js";
import { kindOf } from "./line-kind.js";
import { splitLogPrefix } from "./log-prefix.js";
import { stripMarkup, stripTerminalCodes } from "./markup.js";
import type { SourceLine } from "./source-line.js";
import { stripTemplate } from "./template.js";
import { unflatten } from "./unflatten.js";

const FENCE = /^[\s>]{0,20}(?:`{3,20}|~~~) ?[\w+#-]{0,12}\s*$/;

/** A lone CR starts a new piece but not a new number, as in `grep -n`, unless the body has no LF at all. */
function splitBody(body: string): RawLine[] {
  const lines = body.split(body.includes("\n") ? /\r?\n/ : "\r");
  const pieces = boundCount(lines.map((text, index) => ({ text, line: index + 1 }))).flatMap(
    ({ text, line }) =>
      stripTerminalCodes(text)
        .split(/\r+(?!$)/)
        .flatMap(unflatten)
        .map((piece) => ({ text: boundLength(piece), line })),
  );
  return boundCount(pieces);
}

function cleanLine(raw: string, line: number | null, fenced: boolean): SourceLine {
  const { prefix, level, rest } = splitLogPrefix(stripMarkup(raw, fenced));
  const trimmed = rest.trim();
  const text = prefix ? trimmed : stripTemplate(trimmed);
  const kind = kindOf(text, { printed: prefix !== "", fenced });
  return { text, line, kind, indent: rest.length - rest.trimStart().length, fenced, prefix, level };
}

export function readTitle(title: string): SourceLine {
  return cleanLine(boundLength(stripTerminalCodes(title)).replace(/\s/g, " "), null, false);
}

/** The body's lines, cleaned and bounded. Fences and template lines stay as blank ones. */
export function readLines(body: string): SourceLine[] {
  let fenced = false;
  return splitBody(body).map(({ text, line }) => {
    if (!FENCE.test(text)) return cleanLine(text, line, fenced);
    fenced = !fenced;
    return cleanLine("", line, false);
  });
}
