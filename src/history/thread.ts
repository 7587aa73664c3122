import type { Issue } from "../issues/issue.js";
import type { ThreadEnding } from "./past-issue.js";
import { HELP } from "./thread-help.js";
import { readTurn, type Turn } from "./thread-turn.js";

/** `status/close` is not among them: it only says that a person closed the issue. */
const FIXED_LABELS = new Set(["type/bug-fixed", "status/developed"]);

/** What stands after some of a thread's comments. */
interface Standing {
  /** The best advice that nobody has tried in vain. */
  advice: Turn | null;
  /** A remedy that someone confirmed, or a fix that a maintainer announced. */
  solution: Turn | null;
  /** The reporter's last word on whether the problem is gone. */
  reporterSays: Turn["verdict"];
}

/** Null when the source gave no comment text. */
export function readThread(issue: Issue): ThreadEnding | null {
  if (issue.comments === null) return null;
  let standing: Standing = { advice: null, solution: null, reporterSays: null };
  for (const [index, comment] of issue.comments.entries()) {
    const turn = readTurn(comment, index, issue);
    if (turn) standing = { ...standing, ...EFFECT_OF[turn.speaker](turn, standing) };
  }
  return endingOf(issue, standing);
}

const EFFECT_OF: Record<Turn["speaker"], (turn: Turn, standing: Standing) => Partial<Standing>> = {
  reporter(turn, { advice, solution, reporterSays }) {
    if (turn.verdict === "fails") return { advice: null, solution: null, reporterSays: "fails" };
    // "Solved!" comes first and the method only when someone asks for it.
    if (turn.verdict !== "works" && reporterSays !== "works") return {};
    if (solution && reporterSays === "works") return {};
    const own = turn.help === HELP.none ? null : turn;
    const confirmed = turn.verdict === "works" ? (solution ?? advice) : null;
    return {
      solution: (turn.help === HELP.steps ? own : (confirmed ?? own)) ?? solution,
      reporterSays: "works",
    };
  },

  maintainer(turn, { advice, solution }) {
    // A bare "fixed, closing" vouches for the pull request that was named before it.
    if (turn.announcesFix)
      return { solution: solution ?? (advice?.citesPullRequest && !turn.citesPullRequest ? advice : turn) };
    return turn.help > HELP.none && turn.help >= (advice?.help ?? HELP.none) ? { advice: turn } : {};
  },

  bystander(turn, { advice, solution }) {
    if (solution) return {};
    if (turn.verdict === "works") return { solution: turn.help === HELP.none ? advice : turn };
    if (turn.sharesProblem) return {};
    if (turn.verdict === "fails") return { advice: null };
    const addsHelp = turn.help > HELP.none && !turn.asks && turn.help > (advice?.help ?? HELP.none);
    return addsHelp ? { advice: turn } : {};
  },
};

function endingOf(issue: Issue, { advice, solution, reporterSays }: Standing): ThreadEnding {
  if (solution)
    return { outcome: issue.stateReason === "reopened" ? "answered" : "solved", answer: solution.index };
  const closedByFix =
    issue.stateReason === "completed" && advice?.speaker === "maintainer" && advice.citesPullRequest;
  const labelledFixed = issue.labels.some((label) => FIXED_LABELS.has(label));
  if ((closedByFix || labelledFixed) && reporterSays !== "fails")
    return { outcome: "solved", answer: advice?.index ?? null };
  return advice ? { outcome: "answered", answer: advice.index } : { outcome: "unresolved", answer: null };
}
