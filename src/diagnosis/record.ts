import type { ThreadEnding } from "../history/past-issue.js";
import type { Language } from "../report/report.js";
import type { Confidence } from "../signatures/schema.js";
import type { Diagnosis, Finding, Plan } from "./diagnosis.js";
import { toFinding } from "./finding.js";

/** One line of `diagnose --format json`. Every figure of `eval` is computed from these. */
export type DiagnosisRecord = Plan & {
  url: string | null;
  language: Language;
  failure: boolean;
  environment: Finding["environment"];
  rootError: { type: string; message: string; line: number | null } | null;
  matches: { id: string; confidence: Confidence; refines?: string }[];
  effects: { id: string }[];
  similar: { url: string; score: number; shown: boolean }[];
  thread?: ThreadEnding;
};

export function toRecord(diagnosis: Diagnosis, plan: Plan): DiagnosisRecord {
  const { failure, environment, rootError } = toFinding(diagnosis);
  return {
    url: diagnosis.issue.url,
    language: diagnosis.report.language,
    failure,
    environment,
    rootError: rootError && { ...rootError, line: diagnosis.report.rootError?.line ?? null },
    matches: diagnosis.matches.map(({ signature: { id, refines }, confidence }) => ({
      id,
      confidence,
      ...(refines && { refines }),
    })),
    effects: diagnosis.effects.map(({ signature }) => ({ id: signature.id })),
    similar: diagnosis.similar.map(({ issue, score, shown }) => ({
      url: issue.url,
      score: Number(score.toFixed(3)),
      shown,
    })),
    ...(diagnosis.thread && { thread: diagnosis.thread }),
    ...plan,
  };
}
