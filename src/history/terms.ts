import type { Report } from "../report/report.js";
import { errorKey } from "./error-key.js";
import { FIELDS, fieldTokens } from "./fields.js";
import { hashText, packTerms } from "./packed-term.js";

/** All that the index needs from a report. It holds hashes only, never text. */
export interface IssueTerms {
  failure: boolean;
  /** The hash of the root error's key; 0 without one. */
  errorId: number;
  /** Packed terms, ascending. */
  terms: Uint32Array;
}

const FORMAT = 1;
const HEADER_WORDS = 3;
const WORD_BYTES = 4;

export function extractTerms(report: Report): IssueTerms {
  const tokens = fieldTokens(report);
  return {
    failure: report.failure,
    errorId: report.rootError ? hashText(errorKey(report.rootError)) : 0,
    terms: packTerms(FIELDS.map((field) => tokens[field])),
  };
}

/** Little-endian 32-bit words, so that replicas on any hardware can share a database. */
export function encodeTerms({ failure, errorId, terms }: IssueTerms): Uint8Array {
  const words = [FORMAT, Number(failure), errorId, ...terms];
  const view = new DataView(new ArrayBuffer(words.length * WORD_BYTES));
  for (const [index, word] of words.entries()) view.setUint32(index * WORD_BYTES, word, true);
  return new Uint8Array(view.buffer);
}

export function decodeTerms(bytes: Uint8Array): IssueTerms {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const word = (index: number): number => view.getUint32(index * WORD_BYTES, true);
  const length = bytes.byteLength / WORD_BYTES - HEADER_WORDS;
  if (!Number.isInteger(length) || length < 0 || word(0) !== FORMAT) {
    throw new Error("stored search terms are damaged or were written by another release");
  }
  const terms = new Uint32Array(length);
  for (let index = 0; index < length; index++) terms[index] = word(HEADER_WORDS + index);
  return { failure: word(1) === 1, errorId: word(2), terms };
}
