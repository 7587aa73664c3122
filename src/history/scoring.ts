import { FIELDS, type Field } from "./fields.js";
import { fieldOf } from "./packed-term.js";
import type { Outcome, PastIssue } from "./past-issue.js";
import type { IssueTerms, ReportKind } from "./terms.js";

type Weights = Record<Field, number>;

const WORDS_ONLY: Weights = { error: 0, chain: 0, frames: 0, title: 2, prose: 1, text: 1 };
export const WEIGHTS: Record<ReportKind, Weights> = {
  error: { error: 2, chain: 3, frames: 1, title: 1, prose: 1, text: 2 },
  crash: { error: 0, chain: 2, frames: 2, title: 2, prose: 1, text: 3 },
  symptom: WORDS_ONLY,
  question: WORDS_ONLY,
  notice: WORDS_ONLY,
};

/** Two reports share words far more easily than a printed error, so the same cosine is worth less. */
export const TRUST: Record<ReportKind, number> = {
  error: 1,
  crash: 0.7,
  symptom: 0.6,
  question: 0.5,
  notice: 0.2,
};

/** Small steps, which reorder only matches that are about equally good. */
const OUTCOME_FACTOR: Record<Outcome | "unknown", number> = {
  solved: 1,
  answered: 0.97,
  unknown: 0.95,
  unresolved: 0.9,
};
export const F = { OTHER_REPOSITORY_FACTOR: 0.8, LOOK_ALIKE_FACTOR: 0.5, POWER: 1 };

/** The weight of each field for this query, summing to 1 over the fields that it has. */
export function fieldWeights({ kind, terms }: IssueTerms): number[] {
  const present = new Set(Array.from(terms, fieldOf));
  const weights = FIELDS.map((field, index) => (present.has(index) ? WEIGHTS[kind][field] : 0));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight && weight / total);
}

/** How alike two reports are, from 0 to 1, given their cosine in each field. */
export function similarity(
  query: IssueTerms,
  past: IssueTerms,
  weights: number[],
  cosines: number[],
): number {
  let blend = weights.reduce(
    (sum, weight, field) => sum + weight * (cosines[field] ?? 0) ** (field < 2 ? F.POWER : 1),
    0,
  );
  if (WEIGHTS[query.kind] === WORDS_ONLY) {
    // Title and body must both agree: either alone is met by a stock title or a shared form.
    const title = cosines[FIELDS.indexOf("title")] ?? 0;
    const titleShare = weights[FIELDS.indexOf("title")] ?? 0;
    if (titleShare > 0)
      blend = Math.sqrt((title * Math.max(blend - title * titleShare, 0)) / (1 - titleShare));
  }
  return Math.min(blend, 1) * TRUST[query.kind] * (isLookAlike(query, past) ? F.LOOK_ALIKE_FACTOR : 1);
}

/** Short messages about different names, as `no attribute 'x'` and `no attribute 'y'`. */
export function isLookAlike(a: IssueTerms, b: IssueTerms): boolean {
  return a.subjectId !== 0 && b.subjectId !== 0 && a.subjectId !== b.subjectId;
}

export function isSameError(a: IssueTerms, b: IssueTerms): boolean {
  return a.errorId !== 0 && a.errorId === b.errorId;
}

/** How much a past issue is worth whatever it says; 1 at most. */
export function preference(issue: PastIssue, repo: string | null | undefined): number {
  const outcome = issue.outcome ?? (issue.state === "open" ? "unresolved" : "unknown");
  const isElsewhere = repo && issue.repo.toLowerCase() !== repo.toLowerCase();
  return OUTCOME_FACTOR[outcome] * (isElsewhere ? F.OTHER_REPOSITORY_FACTOR : 1);
}
