import { COURTESY, DEFERRAL, INFO_REQUEST, ME_TOO, NOT_REPRODUCED, QUESTION } from "./cues/noise.js";
import { ACTION, BARE_LINK, COMMAND, EXPLANATION, POINTER, PULL_REQUEST, REFERENCE } from "./cues/remedy.js";
import { CREDITS_ANOTHER, NEW_PROBLEM, RESULT, SUCCESS } from "./cues/verdict.js";

/** How much help a comment holds, in rising order. */
export const HELP = { none: 0, reason: 1, steps: 2 } as const;

/** In bytes of UTF-8, which puts the two languages on a par: about seven Chinese characters or four words. */
const MIN_SUBSTANTIAL_BYTES = 21;

/** "With sudo it worked" names a method; "then it worked" and "as you said, it worked" do not. */
function namesMethod(clause: string): boolean {
  return RESULT.test(clause) && !CREDITS_ANOTHER.test(clause) && isSubstantial(clause);
}

function isSubstantial(clause: string): boolean {
  return new TextEncoder().encode(clause).length >= MIN_SUBSTANTIAL_BYTES;
}

function saysSomething(clause: string): boolean {
  return (
    isSubstantial(clause) &&
    ![COURTESY, DEFERRAL, ME_TOO, NEW_PROBLEM, SUCCESS].some((cue) => cue.test(clause))
  );
}

/** What someone adds to "solved" is usually how, or why. */
export function helpInGoodNews(facts: string[]): number {
  if (facts.some(namesMethod)) return HELP.steps;
  return facts.some(saysSomething) ? HELP.reason : HELP.none;
}

/** A maintainer's statement that neither asks nor puts off is an answer of some kind. */
export function helpInReply(statements: string[], words: string, asks: boolean): number {
  const putsOff = statements.some((clause) => DEFERRAL.test(clause) && !COURTESY.test(clause));
  if (asks || putsOff || INFO_REQUEST.test(words) || NOT_REPRODUCED.test(words)) return HELP.none;
  return statements.some(saysSomething) ? HELP.reason : HELP.none;
}

/** A maintainer's "could you try 2.6?" is advice, so their questions are among the clauses. */
export function helpIn(clauses: string[], words: string, code: string): number {
  const offered = clauses.filter((clause) => !INFO_REQUEST.test(clause) && !DEFERRAL.test(clause));
  const says = (cue: RegExp): boolean => offered.some((clause) => cue.test(clause));
  if (says(ACTION) || says(COMMAND) || COMMAND.test(code) || PULL_REQUEST.test(words)) return HELP.steps;
  const explains = offered.some((clause) => EXPLANATION.test(clause) && !QUESTION.test(clause));
  return explains || (says(POINTER) && REFERENCE.test(words)) || says(BARE_LINK) ? HELP.reason : HELP.none;
}
