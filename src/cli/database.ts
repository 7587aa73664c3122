import { databaseUrl } from "../store/database-url.js";
import { openStore, openStoreToRead } from "../store/open-store.js";
import { findRepository, listRepositories, type Repository } from "../store/repositories.js";
import type { Database } from "../store/tables.js";

/** Creates the database if there is none. */
export async function withDatabase<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
  const { db } = await openStore(databaseUrl());
  return work(db).finally(() => db.destroy());
}

/** Undefined when there is no database. */
export async function withDatabaseIfAny<Result>(
  work: (db: Database) => Promise<Result>,
): Promise<Result | undefined> {
  const store = await openStoreToRead(databaseUrl());
  return store ? work(store.db).finally(() => store.db.destroy()) : undefined;
}

export async function withExistingDatabase<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
  const found = await withDatabaseIfAny(async (db) => ({ result: await work(db) }));
  if (!found)
    throw new Error("there is no database yet: check DATABASE_URL, or run `import`, `sync` or `serve` first");
  return found.result;
}

/** The one that is named, or else all. */
export async function selectRepositories(db: Database, name: string | undefined): Promise<Repository[]> {
  if (name === undefined) return listRepositories(db);
  const repository = await findRepository(db, { name });
  if (!repository)
    throw new Error(`the database has no issues of ${name}; run \`paddle-triage sync ${name}\``);
  return [repository];
}
