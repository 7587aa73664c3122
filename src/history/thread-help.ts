import {
  ADMISSION,
  COURTESY,
  DEFERRAL,
  FACT_CHECK,
  INFO_REQUEST,
  ME_TOO,
  NOT_REPRODUCED,
  OPEN_QUESTION,
  QUESTION,
} from "./cues/noise.js";
import { ACTION, BARE_LINK, COMMAND, EXPLANATION, POINTER, PULL_REQUEST, REFERENCE } from "./cues/remedy.js";
import { FIRST_PERSON, INTENTION, JOINING_IN, PLEA, SECOND_PERSON, TROUBLE, UNCHANGED } from "./cues/tone.js";
import { CREDITS_ANOTHER, NEW_PROBLEM, RESULT, SUCCESS } from "./cues/verdict.js";
import type { Wording } from "./thread-wording.js";

/** How much help a comment holds, in rising order. */
export const HELP = { none: 0, reason: 1, steps: 2 } as const;

/** In bytes of UTF-8, which puts the two languages on a par: about seven Chinese characters or four words. */
const MIN_SUBSTANTIAL_BYTES = 21;
/** A longer clause says more than "the problem has now been solved". */
const MAX_BARE_NEWS_BYTES = 50;
/** A Chinese clause with a Latin name in it is technical, however short. */
const NAMES_SOMETHING = /[一-鿿]{2} ?[a-z_]{3}|[a-z_]{3} ?[一-鿿]{2}/;
const LOG_OUTPUT = /error|traceback|warning|exception|fail|fault|version/;

/** "With sudo it worked" names a method; "then it worked" does not. */
function namesMethod(clause: string): boolean {
  return RESULT.test(clause) && isSubstantial(clause);
}

function byteLength(clause: string): number {
  return new TextEncoder().encode(clause).length;
}

function isSubstantial(clause: string): boolean {
  return NAMES_SOMETHING.test(clause) || byteLength(clause) >= MIN_SUBSTANTIAL_BYTES;
}

function saysSomething(clause: string): boolean {
  return (
    isSubstantial(clause) &&
    ![COURTESY, DEFERRAL, ME_TOO, NEW_PROBLEM, SUCCESS].some((cue) => cue.test(clause))
  );
}

/** What someone adds to "solved" is usually how, or why. */
export function helpInGoodNews(wording: Wording): number {
  const { statements, facts } = wording;
  const own = statements.filter((clause) => !CREDITS_ANOTHER.test(clause));
  if (own.some(namesMethod)) return HELP.steps;
  const isLong = (clause: string): boolean =>
    byteLength(clause) > MAX_BARE_NEWS_BYTES && !COURTESY.test(clause);
  const saysMore = helpIn(statements, wording) > HELP.none || facts.some(saysSomething) || facts.some(isLong);
  return Math.max(helpIn(own, wording), saysMore ? HELP.reason : HELP.none);
}

/** A maintainer's statement that neither asks, puts off nor tells of their own doings is an answer. */
export function helpInMaintainerReply({ statements, words, asks }: Wording): number {
  const putsOff = statements.some((clause) => DEFERRAL.test(clause) && !COURTESY.test(clause));
  if (asks || putsOff || INFO_REQUEST.test(words) || NOT_REPRODUCED.test(words)) return HELP.none;
  const answers = statements.some(
    (clause) => saysSomething(clause) && !FIRST_PERSON.test(clause) && !ADMISSION.test(clause),
  );
  return answers ? HELP.reason : HELP.none;
}

/** Most bystanders come to complain, so theirs must also be free of any complaint. */
export function helpInBystanderReply(wording: Wording): number {
  const { words, code } = wording;
  const complaints = SECOND_PERSON.test(words) ? [] : [TROUBLE, UNCHANGED];
  if ([...complaints, FIRST_PERSON, PLEA, INTENTION, JOINING_IN].some((cue) => cue.test(words)))
    return HELP.none;
  if (code.trim() !== "" && !LOG_OUTPUT.test(code)) return HELP.reason;
  return helpInMaintainerReply(wording);
}

/** The help that cue words show. A maintainer's "could you try 2.6?" is advice, so the caller picks the clauses. */
export function helpIn(clauses: string[], { words, code }: Wording): number {
  const offered = clauses.filter(
    (clause) => ![INFO_REQUEST, DEFERRAL, FACT_CHECK].some((cue) => cue.test(clause)),
  );
  const says = (cue: RegExp): boolean => offered.some((clause) => cue.test(clause));
  if (says(ACTION) || says(COMMAND) || COMMAND.test(code) || PULL_REQUEST.test(words)) return HELP.steps;
  const explains = offered.some((clause) => EXPLANATION.test(clause) && !QUESTION.test(clause));
  return explains || (says(POINTER) && REFERENCE.test(words)) || says(BARE_LINK) ? HELP.reason : HELP.none;
}

/** "Is the disk full?" is no answer, until the reporter comes back with good news. */
export function isHint({ clauses }: Wording): boolean {
  return clauses.some(
    (clause) =>
      isSubstantial(clause) &&
      ![INFO_REQUEST, OPEN_QUESTION, DEFERRAL, COURTESY].some((cue) => cue.test(clause)),
  );
}
