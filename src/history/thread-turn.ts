import type { Issue, IssueComment } from "../issues/issue.js";
import { BOILERPLATE, DOWNLOAD_BAIT, FIX_WANTED, ME_TOO } from "./cues/noise.js";
import { PULL_REQUEST } from "./cues/remedy.js";
import { AGREEMENT, FIRST_PERSON, PRESCRIPTION, THANKS } from "./cues/tone.js";
import { DENIAL, FIX_LANDED, NEW_PROBLEM } from "./cues/verdict.js";
import {
  HELP,
  helpIn,
  helpInBystanderReply,
  helpInGoodNews,
  helpInMaintainerReply,
  isHint,
} from "./thread-help.js";
import { MIN_RELIEF, signsOfRelief, soundsUnhelped, statedVerdict, type Verdict } from "./thread-verdict.js";
import { beforeFollowUp, readWording, type Wording } from "./thread-wording.js";

/** What one comment does in its thread. */
export interface Turn {
  index: number;
  speaker: "reporter" | "maintainer" | "bystander";
  login: string | null;
  /** One of HELP. */
  help: number;
  /** What it says outright on whether the problem is gone. */
  verdict: Verdict;
  /** How many weaker signs say that the problem is gone. */
  relief: number;
  /** As a reply to advice, it would mean that the advice did not help. */
  soundsUnhelped: boolean;
  /** Says that a change to the project has fixed the problem. */
  announcesFix: boolean;
  citesPullRequest: boolean;
  /** Points at a cause, if only by asking about it. */
  hints: boolean;
  /** Says that someone guessed right. */
  agrees: boolean;
  raisesNewProblem: boolean;
  speaksOfSelf: boolean;
  /** Promises a result ("do this and it works") without having seen it. */
  prescribes: boolean;
  /** Its author has the problem too. */
  sharesProblem: boolean;
  asks: boolean;
  asksForFix: boolean;
}

/** Paddle's engineers mostly show as contributors, since their membership is private. */
const MAINTAINERS = new Set(["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]);
const BOT_LOGIN = /\[bot\]$|[-_]bot(?:-old)?$|^github-actions$/i;
const OUR_COMMAND = /^[/／]diagnose\b/m;

/** Null for a comment that no person wrote about the problem. */
export function readTurn(comment: IssueComment, index: number, issue: Issue): Turn | null {
  if (comment.author?.isBot || BOT_LOGIN.test(comment.author?.login ?? "")) return null;
  const speaker = speakerOf(comment, issue);
  const wording = readWording(comment.body);
  const { words, facts, asks } = wording;
  if (OUR_COMMAND.test(words) || BOILERPLATE.test(words)) return null;
  if (speaker === "bystander" && DOWNLOAD_BAIT.test(words)) return null;

  const onTopic = beforeFollowUp(wording);
  const verdict = statedVerdict(onTopic);
  const relief = signsOfRelief(onTopic);
  return {
    index,
    speaker,
    login: comment.author?.login ?? null,
    help: helpOf(wording, speaker, verdict === "works" || relief >= MIN_RELIEF.expected),
    verdict,
    relief,
    soundsUnhelped: soundsUnhelped(onTopic),
    announcesFix:
      speaker === "maintainer" && facts.some((clause) => FIX_LANDED.test(clause) && !DENIAL.test(clause)),
    citesPullRequest: PULL_REQUEST.test(words),
    hints: isHint(wording),
    agrees: AGREEMENT.test(words),
    raisesNewProblem: NEW_PROBLEM.test(words),
    speaksOfSelf: FIRST_PERSON.test(words),
    prescribes: PRESCRIPTION.test(words) && !FIRST_PERSON.test(words) && !THANKS.test(words),
    sharesProblem: ME_TOO.test(words),
    asks,
    asksForFix: asks && FIX_WANTED.test(words),
  };
}

function speakerOf({ author, association }: IssueComment, issue: Issue): Turn["speaker"] {
  if (author && author.login === issue.author?.login) return "reporter";
  return MAINTAINERS.has(association?.toUpperCase() ?? "") ? "maintainer" : "bystander";
}

/** No list of cues is complete, so who speaks, and at what length, counts too. */
function helpOf(wording: Wording, speaker: Turn["speaker"], isGoodNews: boolean): number {
  if (speaker === "maintainer")
    return Math.max(helpIn(wording.clauses, wording), helpInMaintainerReply(wording));
  if (isGoodNews) return helpInGoodNews(wording);
  const cued = helpIn(wording.statements, wording);
  return Math.max(cued, speaker === "bystander" ? helpInBystanderReply(wording) : HELP.none);
}
