import type { Selectable } from "kysely";
import type { Database, Tables } from "./tables.js";

/** A week that has been dealt with. It has no issue when there was nothing to post. */
export type DigestRecord = Selectable<Tables["digests"]>;

/** Oldest first. */
export function listDigests(db: Database, repositoryId: number): Promise<DigestRecord[]> {
  return db
    .selectFrom("digests")
    .selectAll()
    .where("repository_id", "=", repositoryId)
    .orderBy("week")
    .execute();
}

export async function saveDigest(db: Database, digest: DigestRecord): Promise<void> {
  await db
    .insertInto("digests")
    .values(digest)
    .onConflict((conflict) =>
      conflict.columns(["repository_id", "week"]).doUpdateSet({ closed: digest.closed }),
    )
    .execute();
}
