import type { Issue } from "./issue.js";

/** A command to the bot is not a reply to the reporter. */
const COMMAND = /^\s*[/／]diagnose\b/i;

/** Whether a person other than the reporter has commented; null when that is not known. */
export function hasHumanReply({ author, comments, commentCount }: Issue): boolean | null {
  if (comments === null) return commentCount === 0 ? false : null;
  return comments.some(
    (comment) =>
      !comment.author?.isBot && comment.author?.login !== author?.login && !COMMAND.test(comment.body),
  );
}
