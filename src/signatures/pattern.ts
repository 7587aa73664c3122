import { RE2JS } from "re2js";

export interface PatternHit {
  /** Offset of the match in the searched text. */
  index: number;
  matched: string;
  captures: Record<string, string>;
}

/**
 * An RE2 expression, so matching takes linear time whoever wrote it. RE2JS looks for the pattern's
 * literals before it runs the automaton; `(?i)` turns that pre-filter off.
 */
export class Pattern {
  readonly source: string;
  readonly #compiled: RE2JS;

  constructor(source: string) {
    this.source = source;
    this.#compiled = RE2JS.compile(source, RE2JS.MULTILINE);
  }

  get captureNames(): string[] {
    return Object.keys(this.#compiled.namedGroups());
  }

  test(text: string): boolean {
    return this.#compiled.test(text);
  }

  find(text: string): PatternHit | null {
    // test() runs on the DFA and is about ten times faster than a capturing search.
    if (!this.#compiled.test(text)) return null;
    const matcher = this.#compiled.matcher(text);
    matcher.find();
    const captures: Record<string, string> = {};
    for (const name of this.captureNames) {
      const value = matcher.group(name);
      if (value) captures[name] = value;
    }
    return { index: matcher.start(), matched: matcher.group() ?? "", captures };
  }
}
