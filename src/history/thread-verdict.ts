import { COURTESY } from "./cues/noise.js";
import { ACTION, COMMAND, EXPLANATION } from "./cues/remedy.js";
import {
  ACKNOWLEDGEMENT,
  AGREEMENT,
  APOLOGY,
  CHANGE,
  COMPLETED,
  DISCOVERY,
  HARMLESS_NEGATION,
  INTENTION,
  NEGATION,
  PLEA,
  RESIGNATION,
  SIGN_OFF,
  THANKS,
  TROUBLE,
  UNCHANGED,
  WELL,
} from "./cues/tone.js";
import { DENIAL, ELSEWHERE, NEW_PROBLEM, SETTLED, SUCCESS, SYMPTOM_GONE } from "./cues/verdict.js";
import type { Wording } from "./thread-wording.js";

export type Verdict = "works" | "fails" | null;

/** Signs of relief that stand in for a stated "it works": fewer where good news is to be expected. */
export const MIN_RELIEF = { expected: 2, unexpected: 3 } as const;

/** What a comment says outright, the last word counting most. */
export function statedVerdict({ facts, words, asks }: Wording): Verdict {
  let verdict: Verdict = null;
  let isSettled = false;
  for (const clause of facts) {
    if (verdict === "works" && NEW_PROBLEM.test(clause)) return verdict;
    const said = verdictOf(clause);
    const looksBack: boolean = verdict === "works" && (ELSEWHERE.test(clause) || EXPLANATION.test(clause));
    if (said === "works") isSettled ||= SETTLED.test(clause) || SYMPTOM_GONE.test(clause);
    if (looksBack) continue;
    // "A runs, but B crashes" describes the problem.
    const isContrast: boolean =
      verdict === "works" && !isSettled && TROUBLE.test(clause) && !THANKS.test(words);
    verdict = said ?? (isContrast ? null : verdict);
  }
  const stillAsks = !isSettled && (asks || PLEA.test(words));
  return verdict === "works" && stillAsks ? null : verdict;
}

function verdictOf(clause: string): Verdict {
  const isHere = !ELSEWHERE.test(clause);
  if (isHere && SYMPTOM_GONE.test(clause) && !UNCHANGED.test(clause)) return "works";
  if (DENIAL.test(clause)) return "fails";
  return isHere && SUCCESS.test(clause) ? "works" : null;
}

/** How many independent signs suggest that the writer's problem is over. No one of them is enough. */
export function signsOfRelief({ facts, words, asks }: Wording): number {
  if (asks || [INTENTION, PLEA].some((cue) => cue.test(words))) return 0;
  const told = facts.filter((clause) => !isMereManners(clause) && !ACKNOWLEDGEMENT.test(clause));
  const says = (cue: RegExp, clauses = told): boolean => clauses.some((clause) => cue.test(clause));
  if (told.length === 0 || says(ELSEWHERE) || says(UNCHANGED) || RESIGNATION.test(words)) return 0;

  // A story of success may begin with the trouble, but ends on it only to name the cause.
  const news = told.slice(told.findLastIndex(isGloomy) + 1);
  const ownsUp = says(DISCOVERY) || AGREEMENT.test(words);
  if (news.length === 0 && !ownsUp && !(SIGN_OFF.test(words) && says(EXPLANATION))) return 0;

  const results = news.filter((clause) => !ACTION.test(clause));
  const ofOutcome = [
    ownsUp,
    says(CHANGE, news),
    says(COMPLETED, results),
    says(WELL, news),
    SIGN_OFF.test(words),
  ];
  // These also occur in a complaint, so they only support the others.
  const supporting = [
    says(ACTION) || says(COMMAND),
    says(EXPLANATION),
    THANKS.test(words) || APOLOGY.test(words),
  ];
  return ofOutcome.includes(true) ? [...ofOutcome, ...supporting].filter(Boolean).length : 0;
}

/** Someone who answers advice with a symptom, a "no" or an "already" was not helped by it. */
export function soundsUnhelped({ facts, words }: Wording): boolean {
  if ([INTENTION, ACKNOWLEDGEMENT, RESIGNATION, AGREEMENT, DISCOVERY].some((cue) => cue.test(words)))
    return false;
  const told = facts.filter((clause) => !COURTESY.test(clause) && !ELSEWHERE.test(clause));
  return told.some((clause) => isGloomy(clause) || UNCHANGED.test(clause));
}

function isGloomy(clause: string): boolean {
  const rest = clause.replace(HARMLESS_NEGATION, "");
  return TROUBLE.test(rest) || NEGATION.test(rest);
}

function isMereManners(clause: string): boolean {
  return (COURTESY.test(clause) || SIGN_OFF.test(clause)) && !ACTION.test(clause) && !WELL.test(clause);
}
