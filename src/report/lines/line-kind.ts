import type { LineKind } from "./source-line.js";

export const HAN = /[\u4e00-\u9fff]/;

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}

const PRINTED = anyOf([
  /^(?:Traceback \(|File ["“]|During handling of|The above exception|terminate called|what\(\):)/,
  /^[\w.:]{0,100}(?:Error|Exception|EnforceNotMet|Warning)(?::|$| {2,}Traceback)/,
  /^(?:ERROR|WARNING|INFO|FATAL|error|warning|fatal|note)\b ?[:\]]/,
  /^(?:C\+\+|Python|PaddlePaddle) (?:Call ?[Ss]tacks|Traceback)|^Error Message Summary/,
  /^\[(?:Hint|operator|TimeInfo|SignalInfo| {0,2}\d+%|\d+\/\d+)/,
  /^(?:\*\*\* |PC: @|@ +0x|#?\d{1,3} +(?:0x|pc |void |std::|\w+::)|-- [A-Z]|--- [A-Za-z]|-{1,6}> ?\d)/,
  /^(?:Collecting|Downloading|Requirement already|Looking in|Installing collected|Successfully|Using cached) /,
  /^(?:g?make(?:\[\d+\])?:|CMake (?:Error|Warning)|ninja:|collect2:|In file included from|at [\w.$]+\()/,
  /^[^\s\u4e00-\u9fff]{1,300}(?::\d+|\(\d+(?:,\d+)?\)):/,
  /^(?:Segmentation fault|Aborted|Killed|Illegal instruction|Process finished|Running [Vv]erify|PaddlePaddle (?:works|is installed|meets))/,
  /^\[?(?:[Ee]poch|[Pp]ass|[Ss]tep|[Ii]ter|[Bb]atch)[ :=_]{1,3}\[?\d/,
  /\d%\||\bNCCL (?:INFO|WARN)|\(at [^\s)]{1,300}:\d+\)| at [[(][^\s)]{1,300}:\d+[\])]/,
]);

const CODE = anyOf([
  /^(?:import [\w.]+|from [\w.]+ import |def \w+\(|class \w+[(:]|return\b|raise \w|assert |print\(|@\w+\.|#include|#!|\/\/)/,
  /^(?:if|elif|else|for|while|with|try|except|finally)\b[^\u4e00-\u9fff]{0,300}[:{]$/,
  /^[A-Za-z_][\w.[\]'", ]{0,80}? ?[-+*/]?= ?[^=\s]/,
  /^[A-Za-z_][\w.:>-]{0,100}\(/,
  /^(?:>>> |\$ |[!%]?(?:python[\d.]{0,4}|pip3?|conda|cmake|export|sudo|docker|git|cd|sh|bash|wget|hub) [^\u4e00-\u9fff]*$|--[a-z]|\.\/)/,
  /^["'][\w.]{1,60}["'] ?:|^[^\u4e00-\u9fff]*[;{}\\]$/,
]);

const ENGLISH_PROSE =
  /\b(?:I|I'm|I've|[Mm]y|[Ww]e|me|[Hh]ow|[Ww]hy|[Ww]hat|[Tt]hanks?|[Hh]i|[Hh]ello|anyone|but|[Ww]hen|[Ii]t|[Tt]his|should|would|seems?)\b[ ,]/;
const ENGLISH_WORDS = /(?:\b[A-Za-z][a-z']{0,15}[,.]? ){3}[A-Za-z]/;

/** Judges one line by its own look. `printed` means that a logger's prefix stood before it. */
export function kindOf(text: string, context: { printed: boolean; fenced: boolean }): LineKind {
  if (text === "") return "blank";
  if (context.printed || PRINTED.test(text)) return "log";
  if (CODE.test(text)) return "code";
  if (context.fenced) return text.startsWith("#") ? "code" : "log";
  if (HAN.test(text)) return text.startsWith("#") ? "code" : "prose";
  return ENGLISH_PROSE.test(text) || ENGLISH_WORDS.test(text) ? "prose" : "log";
}
