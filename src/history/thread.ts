import type { Issue } from "../issues/issue.js";
import type { ThreadEnding } from "./past-issue.js";
import { HELP } from "./thread-help.js";
import { readTurn, type Turn } from "./thread-turn.js";
import { MIN_RELIEF, type Verdict } from "./thread-verdict.js";

/** `status/close` is not among them: it only says that a person closed the issue. */
const FIXED_LABELS = new Set(["type/bug-fixed", "status/developed"]);

/** What stands after some of a thread's comments. */
interface Standing {
  /** The best advice that nobody has tried in vain. */
  advice: Turn | null;
  /** A leading question or remark, to which the reporter has not yet replied. */
  hint: Turn | null;
  /** A remedy that someone confirmed, or a fix that a maintainer announced. */
  solution: Turn | null;
  /** The reporter's last word on whether the problem is gone. */
  reporterSays: Verdict;
}

interface Place {
  /** The reporter's last comment on a closed issue. */
  isParting: boolean;
  previous: Turn | undefined;
}

/** Null when the source gave no comment text. */
export function readThread(issue: Issue): ThreadEnding | null {
  if (issue.comments === null) return null;
  const turns = withExperience(
    issue.comments.flatMap((comment, index) => readTurn(comment, index, issue) ?? []),
  );
  const parting = issue.state === "closed" ? turns.findLast((turn) => turn.speaker === "reporter") : null;
  let standing: Standing = { advice: null, hint: null, solution: null, reporterSays: null };
  for (const [position, turn] of turns.entries()) {
    const place = { isParting: turn === parting, previous: turns[position - 1] };
    const verdict = turn.verdict ?? impliedVerdict(turn, standing, place);
    standing = { ...standing, ...EFFECT_OF[turn.speaker]({ ...turn, verdict }, standing) };
  }
  return endingOf(issue, standing);
}

/** Someone who had the problem earlier in the thread speaks from experience, however they put it. */
function withExperience(turns: Turn[]): Turn[] {
  const affected = new Set<string | null>();
  return turns.map((turn) => {
    if (affected.has(turn.login)) return { ...turn, speaksOfSelf: true, prescribes: false };
    if (turn.sharesProblem && turn.login !== null) affected.add(turn.login);
    return turn;
  });
}

/** What a comment with no stated verdict means by its place in the thread. */
function impliedVerdict(turn: Turn, standing: Standing, { isParting, previous }: Place): Verdict {
  const { advice, hint, solution, reporterSays } = standing;
  const namesSteps = turn.help === HELP.steps;
  const worksIf = (isExpected: boolean): Verdict =>
    turn.relief >= (isExpected ? MIN_RELIEF.expected : MIN_RELIEF.unexpected) ? "works" : null;
  if (turn.speaker !== "reporter") return worksIf(turn.speaksOfSelf && namesSteps);

  const wasAskedHow = previous?.speaker === "bystander" && previous.asksForFix;
  if (wasAskedHow && namesSteps && !turn.asks && !turn.soundsUnhelped) return "works";
  const isAwaited = advice !== null || hint !== null || (isParting && reporterSays !== "fails");
  const rejectsAdvice = !solution && advice?.help === HELP.steps && turn.soundsUnhelped;
  return worksIf(isAwaited) ?? (rejectsAdvice ? "fails" : null);
}

const EFFECT_OF: Record<Turn["speaker"], (turn: Turn, standing: Standing) => Partial<Standing>> = {
  reporter(turn, { advice, hint, solution, reporterSays }) {
    if (reporterSays === "works" && solution && turn.raisesNewProblem) return {};
    if (turn.verdict === "fails") return { advice: null, hint: null, solution: null, reporterSays: "fails" };
    // "Solved!" comes first and the method only when someone asks for it.
    if (turn.verdict !== "works" && reporterSays !== "works") return { hint: null };
    if (solution && reporterSays === "works") return {};
    const own = turn.help === HELP.none ? null : turn;
    const confirmed =
      turn.verdict === "works" ? (solution ?? advice ?? (turn.agrees ? hint : null) ?? own) : own;
    return { solution: (turn.help === HELP.steps ? own : confirmed) ?? solution, reporterSays: "works" };
  },

  maintainer(turn, { advice, solution }) {
    // A bare "fixed, closing" vouches for the pull request that was named before it.
    if (turn.announcesFix)
      return { solution: solution ?? (advice?.citesPullRequest && !turn.citesPullRequest ? advice : turn) };
    if (turn.help === HELP.none) return turn.hints ? { hint: turn } : {};
    return turn.help >= (advice?.help ?? HELP.none) ? { advice: turn } : {};
  },

  bystander(turn, { advice, solution }) {
    if (solution) return {};
    if (turn.verdict === "works" && !turn.prescribes)
      return { solution: turn.help === HELP.none ? advice : turn };
    if (turn.sharesProblem) return {};
    if (turn.verdict === "fails") return { advice: null };
    const complains = turn.asks || (turn.speaksOfSelf && turn.soundsUnhelped && turn.help < HELP.steps);
    const addsHelp = !complains && turn.help > (advice?.help ?? HELP.none);
    if (addsHelp) return { advice: turn };
    return turn.hints && !complains ? { hint: turn } : {};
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
