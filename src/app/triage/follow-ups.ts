import type { Issue } from "../../issues/issue.js";
import { parseCommand } from "../commands/parse-command.js";

const MAIL_QUOTATION = /^(?:On .{5,200} wrote:|-{3,30} ?(?:原始邮件|Original).{0,40})\s*$/m;

/** "Quote reply" and mail repeat the bot's own words. A comment that is all quotation is a pasted log. */
function withoutQuotedReply(text: string): string {
  const lines = text.slice(0, MAIL_QUOTATION.exec(text)?.index).split("\n");
  const ownStart = lines.findIndex((line) => line.trim() !== "" && !line.startsWith(">"));
  return lines.slice(Math.max(ownStart, 0)).join("\n").trim();
}

/** What the reporter added in comments, and what maintainers pasted with `/diagnose`, oldest first. */
export function followUpsOf(issue: Issue, maintainerCommandIds: ReadonlySet<number | null>): string[] {
  return (issue.comments ?? []).flatMap(({ id, author, body }) => {
    const isReporter = author !== null && author.login === issue.author?.login;
    if (!isReporter && !maintainerCommandIds.has(id)) return [];
    return withoutQuotedReply(parseCommand(body)?.text ?? body) || [];
  });
}
