import { FIELDS } from "./fields.js";
import { FREQUENCY_BITS, fieldOf, frequencyWeight, keyOf } from "./packed-term.js";
import { Postings } from "./postings.js";

/** Added to the collection's size, so that in a history of five issues a shared word is not yet a common one. */
const PRIOR_DOCUMENTS = 100;
/** Stored norms are recomputed once this share of the documents has changed. They only choose candidates. */
const MAX_STALE_SHARE = 0.05;
/** A term in more than this share of the documents costs much and says little: it does not choose candidates. */
const COMMON_SHARE = 0.1;
const MIN_COMMON_COUNT = 200;

/** TF-IDF cosines, field by field, over numbered documents of packed terms. */
export class TfIdfIndex {
  readonly #postings = new Postings();
  readonly #documents: (Uint32Array | null)[] = [];
  /** By field, then document: 1 / the vector's length. 0 for a removed document. */
  readonly #inverseNorms: number[][] = FIELDS.map(() => []);
  #size = 0;
  #changes = 0;

  /** Returns the document's number; numbers count up from 0. */
  add(terms: Uint32Array): number {
    const document = this.#documents.push(terms) - 1;
    this.#postings.add(document, terms);
    this.#size++;
    this.#changes++;
    return document;
  }

  remove(document: number): void {
    const terms = this.#documents[document];
    if (!terms) return;
    this.#postings.discount(terms);
    this.#documents[document] = null;
    this.#size--;
    this.#changes++;
  }

  /** A quick estimate, for every document number, of the sum of the fields' cosines under these weights. */
  estimate(query: Uint32Array, fieldWeights: number[]): Float32Array {
    this.#updateNorms();
    const scores = new Float32Array(this.#documents.length);
    const queryNorms = this.#norms(query);
    const commonCount = Math.max(this.#size * COMMON_SHARE, MIN_COMMON_COUNT);
    for (const term of query) {
      const count = this.#postings.documentFrequency(term);
      if (count === 0 || count > commonCount) continue;
      const field = fieldOf(term);
      const weight =
        ((fieldWeights[field] ?? 0) * this.#weight(term) * this.#idf(term)) / (queryNorms[field] ?? 1);
      accumulate(scores, this.#postings.list(term), this.#inverseNorms[field] ?? [], weight);
    }
    return scores;
  }

  /** Returns a function that gives a document's exact cosine with the query in each field. */
  comparer(query: Uint32Array): (terms: Uint32Array) => number[] {
    const queryNorms = this.#norms(query);
    return (terms) => {
      const products = FIELDS.map(() => 0);
      let at = 0;
      for (const term of terms) {
        while (at < query.length && keyOf(query[at] ?? 0) < keyOf(term)) at++;
        const asked = query[at];
        if (asked === undefined || keyOf(asked) !== keyOf(term)) continue;
        const field = fieldOf(term);
        products[field] = (products[field] ?? 0) + this.#weight(asked) * this.#weight(term);
      }
      const norms = this.#norms(terms);
      return products.map(
        (product, field) => product && product / (norms[field] ?? 1) / (queryNorms[field] ?? 1),
      );
    };
  }

  #idf(term: number): number {
    return Math.log((this.#size + PRIOR_DOCUMENTS) / Math.max(this.#postings.documentFrequency(term), 1));
  }

  #weight(term: number): number {
    return frequencyWeight(term) * this.#idf(term);
  }

  #norms(terms: Uint32Array): number[] {
    const squares = FIELDS.map(() => 0);
    for (const term of terms)
      squares[fieldOf(term)] = (squares[fieldOf(term)] ?? 0) + this.#weight(term) ** 2;
    return squares.map(Math.sqrt);
  }

  #updateNorms(): void {
    const isStale = this.#changes > this.#size * MAX_STALE_SHARE;
    if (isStale) this.#changes = 0;
    const first = isStale ? 0 : (this.#inverseNorms[0]?.length ?? 0);
    for (let document = first; document < this.#documents.length; document++) {
      const norms = this.#norms(this.#documents[document] ?? new Uint32Array());
      for (const [field, inverse] of this.#inverseNorms.entries()) {
        const norm = norms[field];
        inverse[document] = norm ? 1 / norm : 0;
      }
    }
  }
}

function accumulate(
  scores: Float32Array,
  postings: Uint32Array,
  inverseNorms: number[],
  weight: number,
): void {
  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] ?? 0;
    const document = posting >>> FREQUENCY_BITS;
    scores[document] =
      (scores[document] ?? 0) + weight * frequencyWeight(posting) * (inverseNorms[document] ?? 0);
  }
}
