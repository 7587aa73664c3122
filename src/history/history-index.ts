import { byRank, type Candidate, chooseLinks, DEFAULT_CUTOFF } from "./links.js";
import type { PastIssue, SearchOptions, SimilarIssue } from "./past-issue.js";
import { withoutReposts } from "./reposts.js";
import { compare, fieldWeights, preference } from "./scoring.js";
import type { IssueTerms } from "./terms.js";
import { TfIdfIndex } from "./tfidf-index.js";

/** How many of the best estimates are scored exactly. */
const CANDIDATES = 20;
const ESTIMATE_BANDS = [0.16, 0.08, 0.04, 0.02, 0.01, 0];
/** The index is compacted when this share of its documents are removed or replaced ones. */
const MAX_DEAD_SHARE = 0.25;

interface Entry {
  issue: PastIssue;
  terms: IssueTerms;
}

/** Past issues, searchable by how like a report they are. */
export class HistoryIndex {
  #vectors = new TfIdfIndex();
  /** By document number; null once removed. */
  #entries: (Entry | null)[] = [];
  readonly #documentByUrl = new Map<string, number>();

  get size(): number {
    return this.#documentByUrl.size;
  }

  upsert(issue: PastIssue, terms: IssueTerms): void {
    this.remove(issue.url);
    this.#add({ issue, terms });
  }

  remove(url: string): void {
    const document = this.#documentByUrl.get(url);
    if (document === undefined) return;
    this.#vectors.remove(document);
    this.#entries[document] = null;
    this.#documentByUrl.delete(url);
    if (this.size < this.#entries.length * (1 - MAX_DEAD_SHARE)) this.#compact();
  }

  /** The best ten, best first. */
  search(query: IssueTerms, options: SearchOptions = {}): SimilarIssue[] {
    const weights = fieldWeights(query);
    const vector = this.#vectors.vectorOf(query.terms);
    const matches = this.#candidates(this.#vectors.estimate(vector, weights), options)
      .map(({ issue, terms }) => {
        const cosines = this.#vectors.cosines(vector, terms.terms);
        const { similarity, mayBeSameProblem } = compare(query, terms, weights, cosines);
        return { issue, terms, mayBeSameProblem, score: similarity * preference(issue, options.repo) };
      })
      .filter((match) => match.score > 0)
      .sort(byRank);
    return chooseLinks(query, withoutReposts(matches), options.cutoff ?? DEFAULT_CUTOFF);
  }

  /** Goes down the estimates band by band, so that the mass of faint matches is seldom looked at. */
  #candidates(estimates: Float32Array, { accepts, repo }: SearchOptions): Candidate[] {
    let best: Candidate[] = [];
    let ceiling = Number.POSITIVE_INFINITY;
    for (const floor of ESTIMATE_BANDS) {
      for (const document of indexesBetween(estimates, floor, ceiling)) {
        const entry = this.#entries[document];
        if (!entry || accepts?.(entry.issue) === false) continue;
        const score = (estimates[document] ?? 0) * preference(entry.issue, repo);
        best.push({ issue: entry.issue, terms: entry.terms, score });
      }
      best = best.sort(byRank).slice(0, CANDIDATES);
      if ((best[CANDIDATES - 1]?.score ?? 0) > floor) break;
      ceiling = floor;
    }
    return best;
  }

  #add(entry: Entry): void {
    const document = this.#vectors.add(entry.terms.terms);
    this.#entries[document] = entry;
    this.#documentByUrl.set(entry.issue.url, document);
  }

  #compact(): void {
    const live = this.#entries.filter((entry) => entry !== null);
    this.#vectors = new TfIdfIndex();
    this.#entries = [];
    for (const entry of live) this.#add(entry);
  }
}

function indexesBetween(values: Float32Array, above: number, atMost: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? 0;
    if (value > above && value <= atMost) indexes.push(index);
  }
  return indexes;
}
