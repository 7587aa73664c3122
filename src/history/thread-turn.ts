import type { Issue, IssueComment } from "../issues/issue.js";
import { BOILERPLATE, DOWNLOAD_BAIT, ME_TOO, QUESTION } from "./cues/noise.js";
import { EXPLANATION, PULL_REQUEST } from "./cues/remedy.js";
import { DENIAL, ELSEWHERE, FIX_LANDED, HYPOTHETICAL, NEW_PROBLEM, SUCCESS } from "./cues/verdict.js";
import { HELP, helpIn, helpInGoodNews, helpInReply } from "./thread-help.js";

/** What one comment does in its thread. */
export interface Turn {
  index: number;
  speaker: "reporter" | "maintainer" | "bystander";
  /** One of HELP. */
  help: number;
  /** Its last word on whether the problem is gone. */
  verdict: "works" | "fails" | null;
  /** Says that a change to the project has fixed the problem. */
  announcesFix: boolean;
  citesPullRequest: boolean;
  /** Its author has the problem too. */
  sharesProblem: boolean;
  asks: boolean;
}

const MAX_COMMENT_LENGTH = 4000;
const MAX_CLAUSE_LENGTH = 300;

/** Paddle's engineers mostly show as contributors, since their membership is private. */
const MAINTAINERS = new Set(["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]);
const BOT_LOGIN = /\[bot\]$|[-_]bot(?:-old)?$|^github-actions$/i;
const OUR_COMMAND = /^[/／]diagnose\b/m;
const QUOTED_MAIL = /--(?:&nbsp;| )?(?:原始邮件|回复的原邮件|original)|^on .{5,100} wrote:$/m;
const QUOTATION_IMAGE_OR_MENTION =
  /^ {0,3}>.*$|!\[[^\]\n]{0,100}\]\([^)\n]{0,300}\)|<img[^>]{0,400}>|@[\w-]+/gm;
const CLAUSE_END = /(?<=[。！？；，\n])|(?<=[.,;!?])\s|(?=但是?|不过|可是|\bbut\b|\bhowever\b)/;

/** Null for a comment that no person wrote about the problem. */
export function readTurn(comment: IssueComment, index: number, issue: Issue): Turn | null {
  if (comment.author?.isBot || BOT_LOGIN.test(comment.author?.login ?? "")) return null;
  const speaker = speakerOf(comment, issue);
  const { words, code } = ownText(comment.body);
  if (OUR_COMMAND.test(words) || BOILERPLATE.test(words)) return null;
  if (speaker === "bystander" && DOWNLOAD_BAIT.test(words)) return null;

  const clauses = words.split(CLAUSE_END).map((clause) => clause.trim().slice(0, MAX_CLAUSE_LENGTH));
  const statements = clauses.filter((clause) => !QUESTION.test(clause));
  const facts = statements.filter((clause) => !HYPOTHETICAL.test(clause));
  const verdict = verdictOf(facts);
  const announcesFix =
    speaker === "maintainer" && facts.some((clause) => FIX_LANDED.test(clause) && !DENIAL.test(clause));
  const cued = helpIn(speaker === "maintainer" ? clauses : statements, words, code);
  const asks = statements.length < clauses.length;
  // No list of cues is complete, so who speaks, and at what length, counts too.
  const goodNews = verdict === "works" ? helpInGoodNews(facts) : HELP.none;
  const implied = speaker === "maintainer" ? helpInReply(statements, words, asks) : goodNews;
  return {
    index,
    speaker,
    help: Math.max(implied, cued),
    verdict,
    announcesFix,
    citesPullRequest: PULL_REQUEST.test(words),
    sharesProblem: ME_TOO.test(words),
    asks,
  };
}

function speakerOf({ author, association }: IssueComment, issue: Issue): Turn["speaker"] {
  if (author && author.login === issue.author?.login) return "reporter";
  return MAINTAINERS.has(association?.toUpperCase() ?? "") ? "maintainer" : "bystander";
}

/** The comment in lower case without its quotations, split into words and fenced code. */
function ownText(body: string): { words: string; code: string } {
  const text = body.slice(0, MAX_COMMENT_LENGTH).toLowerCase().replaceAll("’", "'");
  const parts = (text.split(QUOTED_MAIL, 1)[0] ?? "").replace(QUOTATION_IMAGE_OR_MENTION, "").split("```");
  const everyOther = (first: number): string => parts.filter((_, index) => index % 2 === first).join("\n");
  return { words: everyOther(0).trim(), code: everyOther(1) };
}

function verdictOf(facts: string[]): Turn["verdict"] {
  let verdict: Turn["verdict"] = null;
  for (const clause of facts) {
    if (NEW_PROBLEM.test(clause) && verdict === "works") break;
    const looksBack: boolean = verdict === "works" && (ELSEWHERE.test(clause) || EXPLANATION.test(clause));
    if (looksBack) continue;
    if (DENIAL.test(clause)) verdict = "fails";
    else if (SUCCESS.test(clause) && !ELSEWHERE.test(clause)) verdict = "works";
  }
  return verdict;
}
