import { HistoryIndex } from "../../src/history/history-index.js";
import { toPastIssue } from "../../src/history/index-issues.js";
import type { PastIssue } from "../../src/history/past-issue.js";
import { extractTerms, type IssueTerms } from "../../src/history/terms.js";
import type { Issue } from "../../src/issues/issue.js";
import { readReport } from "../../src/report/read-report.js";

export interface Document {
  issue: Issue;
  past: PastIssue;
  terms: IssueTerms;
}

export function readCorpus(issues: Issue[]): Document[] {
  return issues.flatMap((issue) => {
    const past = toPastIssue(issue);
    return past ? [{ issue, past, terms: extractTerms(readReport(issue)) }] : [];
  });
}

export function indexOf(corpus: Document[]): HistoryIndex {
  const index = new HistoryIndex();
  for (const { past, terms } of corpus) index.upsert(past, terms);
  return index;
}

/** Evenly spaced, so that every run takes the same ones. */
export function sample<Item>(items: Item[], count: number): Item[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, index) => index % step === 0);
}
