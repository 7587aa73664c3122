import { readFileSync } from "node:fs";
import { decodeText } from "../issues/decode-text.js";
import { locateProblem, readYaml } from "../yaml/read-yaml.js";
import { type Problem, placeholderProblems } from "./consistency.js";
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

export function readSignatureFile(path: string): SignatureFile {
  let text = "";
  const locate = (problem: Problem): string => locateProblem(path, text, problem);
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    return { path, signature: null, problems: [`${path}: ${(error as Error).message}`], locate };
  }
  const { value, problems } = readYaml(path, text, signatureSchema);
  if (problems) return { path, signature: null, problems, locate };
  return { path, signature: value, problems: placeholderProblems(value).map(locate), locate };
}
