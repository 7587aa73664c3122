import { readFileSync } from "node:fs";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { decodeText } from "../issues/decode-text.js";
import { describeProblem, type Problem, placeholderProblems } from "./consistency.js";
import { type Signature, signatureSchema } from "./schema.js";

export interface SignatureFile {
  path: string;
  /** Null when the file cannot be read as a signature at all. */
  signature: Signature | null;
  /** Each as `file:line: field: message`. */
  problems: string[];
  /** Words a problem found later in the same way. */
  locate(problem: Problem): string;
}

function parse(text: string): { document: Document; lines: LineCounter } {
  const lines = new LineCounter();
  return { document: parseDocument(text, { lineCounter: lines, prettyErrors: false }), lines };
}

/** The line of the field, or of the nearest one around it that the file has. */
function lineOf(text: string, path: Problem["path"]): number {
  const { document, lines } = parse(text);
  let node: unknown = document.contents;
  let found: Problem["path"] = [];
  for (const step of path) {
    // A single value may stand for a list of one, so an index can be missing from the file.
    const child = document.getIn([...found, step], true);
    if (isNode(child)) [node, found] = [child, [...found, step]];
    else if (typeof step !== "number") break;
  }
  return lines.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
}

function schemaProblems(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.filter((step) => typeof step !== "symbol");
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => ({ path: [...path, key], message: "is not a known field" }));
  const missing = issue.code === "invalid_type" && issue.message.endsWith("received undefined");
  return [{ path, message: missing ? "is missing" : issue.message }];
}

export function readSignatureFile(path: string): SignatureFile {
  let text = "";
  const locate = (problem: Problem): string =>
    `${path}:${lineOf(text, problem.path)}: ${describeProblem(problem)}`;
  const unreadable = (problems: string[]): SignatureFile => ({ path, signature: null, problems, locate });

  let value: unknown;
  try {
    text = decodeText(readFileSync(path));
    const { document, lines } = parse(text);
    const syntax = document.errors.map(
      (error) => `${path}:${lines.linePos(error.pos[0]).line}: ${error.message}`,
    );
    if (syntax.length > 0) return unreadable(syntax);
    value = document.toJS();
  } catch (error) {
    return unreadable([`${path}: ${(error as Error).message}`]);
  }

  const parsed = signatureSchema.safeParse(value);
  if (!parsed.success) return unreadable(parsed.error.issues.flatMap(schemaProblems).map(locate));
  return { path, signature: parsed.data, problems: placeholderProblems(parsed.data).map(locate), locate };
}
