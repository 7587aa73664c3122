import type { Issue, IssueComment } from "../issues/issue.js";
import * as cue from "./thread-cues.js";

/** What one comment does in its thread. */
export interface Turn {
  index: number;
  speaker: "reporter" | "maintainer" | "bystander";
  /** How surely it holds a remedy; 0 when it holds none. */
  remedy: number;
  /** Its last word on whether the problem is gone. */
  verdict: "works" | "fails" | null;
  /** Says that a change to the project has fixed the problem. */
  announcesFix: boolean;
}

const MAX_COMMENT_LENGTH = 4000;
const MAX_CLAUSE_LENGTH = 300;
const MAINTAINERS = new Set(["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]);
const BOT_LOGIN = /\[bot\]$|[-_]bot(?:-\w+)?$|^github-actions$/i;
const QUOTED_MAIL = /-{2,20} ?(?:原始邮件|original message)|^on .{5,100} wrote:$/m;
const CLAUSE_END = /(?<=[。！？；，!?;\n])|(?<=[.,])\s|(?=但是?|不过|可是|\bbut\b|\bhowever\b)/;

/** Null for a comment that no person wrote about the problem. */
export function readTurn(comment: IssueComment, index: number, issue: Issue): Turn | null {
  if (comment.author?.isBot || BOT_LOGIN.test(comment.author?.login ?? "")) return null;
  const speaker = speakerOf(comment, issue);
  const { words, code } = ownText(comment.body);
  if (/^[/／]diagnose\b/.test(words) || cue.BOILERPLATE.test(words)) return null;
  if (speaker === "bystander" && cue.DOWNLOAD_BAIT.test(words)) return null;

  const clauses = words.split(CLAUSE_END).map((clause) => clause.trim().slice(0, MAX_CLAUSE_LENGTH));
  const statements = clauses.filter((clause) => !cue.QUESTION.test(clause));
  const announcesFix = statements.some(
    (clause) => cue.FIX_LANDED.test(clause) && !cue.HYPOTHETICAL.test(clause) && !cue.DENIAL.test(clause),
  );
  const verdict = verdictOf(statements);
  const onlyAgrees = verdict !== "works" && cue.ME_TOO.test(words) && speaker !== "maintainer";
  const remedy = onlyAgrees ? 0 : remedyStrength(clauses, words, code) + (announcesFix ? 2 : 0);
  return { index, speaker, remedy, verdict, announcesFix: announcesFix && speaker === "maintainer" };
}

function speakerOf({ author, association }: IssueComment, issue: Issue): Turn["speaker"] {
  if (author && author.login === issue.author?.login) return "reporter";
  return MAINTAINERS.has(association?.toUpperCase() ?? "") ? "maintainer" : "bystander";
}

/** The comment in lower case without its quotations, split into words and fenced code. */
function ownText(body: string): { words: string; code: string } {
  const text = body.slice(0, MAX_COMMENT_LENGTH).toLowerCase().replaceAll("’", "'");
  const unquoted = (text.split(QUOTED_MAIL, 1)[0] ?? "").replace(/^[ \t]*>.*$/gm, "");
  const parts = unquoted.split("```");
  return {
    words: parts
      .filter((_, index) => index % 2 === 0)
      .join("\n")
      .trim(),
    code: parts.filter((_, index) => index % 2 === 1).join("\n"),
  };
}

function verdictOf(statements: string[]): Turn["verdict"] {
  let verdict: Turn["verdict"] = null;
  for (const clause of statements) {
    if (verdict === "works" && cue.NEW_PROBLEM.test(clause)) break;
    if (cue.HYPOTHETICAL.test(clause)) continue;
    if (cue.DENIAL.test(clause)) verdict = "fails";
    else if (cue.SUCCESS.test(clause) && !cue.ELSEWHERE.test(clause)) verdict = "works";
  }
  return verdict;
}

function remedyStrength(clauses: string[], words: string, code: string): number {
  const offered = clauses.filter((clause) => !cue.INFO_REQUEST.test(clause) && !cue.DEFERRAL.test(clause));
  const says = (pattern: RegExp): boolean => offered.some((clause) => pattern.test(clause));
  const explains = offered.some((clause) => cue.EXPLANATION.test(clause) && !cue.QUESTION.test(clause));
  const points = (says(cue.POINTER) && cue.REFERENCE.test(words)) || cue.PULL_REQUEST.test(words);
  const commands = says(cue.COMMAND) || cue.COMMAND.test(code);
  return (says(cue.ACTION) ? 2 : 0) + (commands ? 2 : 0) + (explains ? 1 : 0) + (points ? 1 : 0);
}
