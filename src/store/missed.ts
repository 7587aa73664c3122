import type { CommentRow } from "./issue-rows.js";
import type { Database } from "./tables.js";

/** Open issues that were filed after `since` and never looked at, or that changed after the last look. */
export function findUnseenIssues(
  db: Database,
  repositoryId: number,
  since: number,
): Promise<{ number: number; revision: number }[]> {
  return db
    .selectFrom("issues")
    .leftJoin("triage_records as record", (join) =>
      join
        .onRef("record.repository_id", "=", "issues.repository_id")
        .onRef("record.number", "=", "issues.number"),
    )
    .select(["issues.number", "issues.revision"])
    .where("issues.repository_id", "=", repositoryId)
    .where("issues.state", "=", "open")
    .where("issues.author_is_bot", "=", 0)
    .where((eb) =>
      eb.or([
        eb.and([eb("record.input_hash", "is", null), eb("issues.created_at", ">", since)]),
        eb.and([
          eb("record.input_hash", "is not", null),
          eb("record.seen_revision", "<", eb.ref("issues.revision")),
        ]),
      ]),
    )
    .orderBy("issues.number")
    .execute();
}

/** People's comments since then that were written here, stand as first written and are not on record as commands. */
export function findUneditedComments(
  db: Database,
  repositoryId: number,
  since: number,
): Promise<CommentRow[]> {
  return db
    .selectFrom("comments")
    .leftJoin("commands", (join) =>
      join
        .onRef("commands.repository_id", "=", "comments.repository_id")
        .onRef("commands.number", "=", "comments.number")
        .onRef("commands.comment_id", "=", "comments.id"),
    )
    .leftJoin("triage_records as record", (join) =>
      join
        .onRef("record.repository_id", "=", "comments.repository_id")
        .onRef("record.number", "=", "comments.number"),
    )
    .selectAll("comments")
    .where("comments.repository_id", "=", repositoryId)
    .where("comments.created_at", ">", since)
    .whereRef("comments.updated_at", "=", "comments.created_at")
    .where("comments.author_is_bot", "=", 0)
    .where("commands.comment_id", "is", null)
    .where((eb) =>
      eb("record.transferred_at", "is", null).or("record.transferred_at", "<", eb.ref("comments.created_at")),
    )
    .orderBy("comments.id")
    .execute();
}
