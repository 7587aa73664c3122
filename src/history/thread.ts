import type { Issue } from "../issues/issue.js";
import type { ThreadEnding } from "./past-issue.js";
import { readTurn, type Turn } from "./thread-turn.js";

/** `status/close` is not among them: it only says that a person closed the issue. */
const FIXED_LABELS = new Set(["type/bug-fixed", "status/developed"]);

/** Null when the source gave no comment text. */
export function readThread(issue: Issue): ThreadEnding | null {
  if (issue.comments === null) return null;
  let advice: Turn | null = null;
  let solution: Turn | null = null;
  for (const [index, comment] of issue.comments.entries()) {
    const turn = readTurn(comment, index, issue);
    if (!turn) continue;
    if (turn.announcesFix) solution = turn;
    else if (turn.verdict === "works" && turn.speaker !== "maintainer")
      solution = (turn.remedy >= 2 ? turn : (advice ?? (turn.remedy ? turn : null))) ?? solution;
    else if (turn.speaker === "reporter") {
      if (turn.verdict === "fails") advice = solution = null;
    } else if (
      turn.remedy > 0 &&
      turn.remedy >= Math.min(advice?.remedy ?? 0, 2) &&
      (turn.verdict !== "fails" || turn.speaker === "maintainer")
    )
      advice = turn;
  }
  if (solution) return { outcome: "solved", answer: solution.index };
  if (issue.labels.some((label) => FIXED_LABELS.has(label)))
    return { outcome: "solved", answer: advice?.index ?? null };
  return advice ? { outcome: "answered", answer: advice.index } : { outcome: "unresolved", answer: null };
}
