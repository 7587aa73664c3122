import type { PythonFrame } from "../report.js";

const FRAME_FORMATS = [
  /^File ["“](?<file>[^"”]{1,400})["”], line (?<line>\d+)(?:,? in ?(?<name>[\w<>.]*))?/,
  // IPython 8, then earlier releases
  /^File (?<file>\S.{0,400}?):(?<line>\d+)(?:, in (?<name>[\w<>.]+)|$)/,
  /^(?:Cell|Input) (?<file>In ?\[\d+\]),(?: line (?<line>\d+))?/,
  /^(?<file>\S{1,400}\.pyc?|<ipython-input[^>]{1,40}>) in ?(?<name>[\w<>.]*)/,
  // pytest
  /^(?<file>\S{1,400}\.py):(?<line>\d+): in (?<name>[\w<>.]+)$/,
];

export function readPythonFrame(text: string): PythonFrame | null {
  for (const format of FRAME_FORMATS) {
    const groups = format.exec(text)?.groups;
    if (!groups?.file) continue;
    const lineNumber = groups.line ? Number(groups.line) : null;
    return { file: groups.file, lineNumber, function: groups.name ?? "", source: "" };
  }
  return null;
}
