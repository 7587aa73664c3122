import type { PastIssue, SearchOptions, SimilarIssue } from "./past-issue.js";
import type { IssueTerms } from "./terms.js";
import { TfIdfIndex } from "./tfidf-index.js";

interface Entry {
  issue: PastIssue;
  terms: IssueTerms;
}

export class HistoryIndex {
  #vectors = new TfIdfIndex();
  #entries: (Entry | null)[] = [];
  readonly #documentByUrl = new Map<string, number>();

  get size(): number {
    return this.#documentByUrl.size;
  }

  upsert(issue: PastIssue, terms: IssueTerms): void {
    this.remove(issue.url);
    const document = this.#vectors.add(terms.terms);
    this.#entries[document] = { issue, terms };
    this.#documentByUrl.set(issue.url, document);
  }

  remove(url: string): void {
    const document = this.#documentByUrl.get(url);
    if (document === undefined) return;
    this.#vectors.remove(document);
    this.#entries[document] = null;
    this.#documentByUrl.delete(url);
  }

  search(query: IssueTerms, options: SearchOptions = {}): SimilarIssue[] {
    const weights = query.errorId ? [0.45, 0.1, 0.1, 0.1, 0.25] : [0, 0, 0.4, 0.3, 0.3];
    const scores = this.#vectors.estimate(query.terms, weights);
    const found: SimilarIssue[] = [];
    for (const [document, entry] of this.#entries.entries()) {
      const score = Math.min(scores[document] ?? 0, 1);
      if (!entry || score === 0 || options.accepts?.(entry.issue) === false) continue;
      const sameError = query.errorId !== 0 && query.errorId === entry.terms.errorId;
      found.push({ issue: entry.issue, score, sameError, shown: false });
    }
    const best = found.sort((a, b) => b.score - a.score).slice(0, 10);
    const useful = best.filter(
      ({ issue, score, sameError }) =>
        score >= (options.cutoff ?? 0.45) &&
        (issue.state === "open" ? sameError : issue.outcome !== "unresolved"),
    );
    for (const similar of useful.slice(0, 3)) similar.shown = true;
    return best;
  }
}
