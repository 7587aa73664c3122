import { DAY, HOUR } from "../../clock.js";
import type { LiveComment } from "../../github/shapes.js";
import { findOwnComments, type IssueCase } from "./issue-case.js";
import { DIAGNOSIS_MARKER } from "./markers.js";

/** There is no webhook for reactions, so they are fetched this often, for this long after a comment is written. */
export const FEEDBACK_INTERVAL = HOUR;
const FEEDBACK_PERIOD = 30 * DAY;

/** The diagnosis comment and any copies of it, oldest first. Notes its id and reactions in the record. */
export async function findDiagnosisComments(issueCase: IssueCase): Promise<LiveComment[]> {
  const { issue, record } = issueCase;
  const marked = await findOwnComments(issueCase, DIAGNOSIS_MARKER);
  // A maintainer's edit can remove the marker.
  const comments = issue.comments.filter(
    (comment) => comment.id === record.commentId || marked.includes(comment),
  );
  const [first] = comments;
  if (first)
    Object.assign(record, { commentId: first.id, thumbsUp: first.thumbsUp, thumbsDown: first.thumbsDown });
  return comments;
}

/** GitHub may trim a body and change its line ends. */
function isSameText(stored: string, wanted: string): boolean {
  return stored.replaceAll("\r\n", "\n").trim() === wanted.trim();
}

/** Makes `text` the one diagnosis comment, writing only if it differs. */
export async function applyComment(
  issueCase: IssueCase,
  text: string,
): Promise<"commented" | "updated" | "unchanged"> {
  const { api, issue, record, context } = issueCase;
  const body = `${DIAGNOSIS_MARKER}\n\n${text}`;
  const [existing, ...copies] = await findDiagnosisComments(issueCase);
  for (const copy of copies) await api.deleteComment(copy.id);

  const now = context.clock.now();
  record.feedbackDueAt ??= now + FEEDBACK_INTERVAL;
  record.feedbackUntil = now + FEEDBACK_PERIOD;
  if (!existing) {
    record.commentId = await api.createComment(issue.number, body);
    return "commented";
  }
  if (isSameText(existing.body, body)) return "unchanged";
  await api.updateComment(existing.id, body);
  return "updated";
}
