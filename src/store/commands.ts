import type { Selectable } from "kysely";
import { type Database, type IssueKey, keyColumns, type Tables } from "./tables.js";

/** What was decided about a command, kept so that a second run of its job decides the same. */
export type CommandRecord = Selectable<Tables["commands"]>;

export function listCommands(db: Database, key: IssueKey): Promise<CommandRecord[]> {
  return db
    .selectFrom("commands")
    .selectAll()
    .where((eb) => eb.and(keyColumns(key)))
    .execute();
}

export async function saveCommand(db: Database, command: CommandRecord): Promise<void> {
  await db
    .insertInto("commands")
    .values(command)
    .onConflict((conflict) =>
      conflict
        .columns(["repository_id", "number", "comment_id"])
        .doUpdateSet({ answer_in: command.answer_in, done: command.done }),
    )
    .execute();
}

export async function countCommandsSince(
  db: Database,
  by: Pick<CommandRecord, "repository_id" | "login" | "granted_as">,
  since: number,
): Promise<number> {
  const { count } = await db
    .selectFrom("commands")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where((eb) => eb.and(by))
    .where("received_at", ">", since)
    .executeTakeFirstOrThrow();
  return count;
}
