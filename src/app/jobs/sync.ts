import { isFault } from "../../github/errors.js";
import { RepositoryApi } from "../../github/repository-api.js";
import { refreshRepository, syncStep } from "../../github/sync.js";
import { findUneditedComments, findUnseenIssues } from "../../store/missed.js";
import { findRepository, type Repository, updateRepository } from "../../store/repositories.js";
import { parseCommand } from "../commands/parse-command.js";
import { CONFIG_MAX_AGE, refreshConfig } from "../repository-config.js";
import { FIRST_COMMENT_WINDOW } from "../triage/follow-issue.js";
import { clientOf, enqueue, enqueueAgain, type JobContext, type JobResult } from "./context.js";
import { RECOVERY_WINDOW } from "./installations.js";
import type { JobOf } from "./job.js";

/** Requests of the hourly quota that history leaves for new issues. */
const QUOTA_RESERVE = 500;

/** Queues what webhooks should have: issues that were filed or changed, and commands that were given. */
async function enqueueMissed(context: JobContext, repository: Repository): Promise<void> {
  const { db, clock } = context;
  const {
    id,
    github_id: githubId,
    name,
    installation_id: installationId,
    installed_at: installedAt,
  } = repository;
  if (githubId === null || installedAt === null) return;
  const facts = { githubId, name, isPrivate: repository.is_private === 1 };

  for (const { number, revision } of await findUnseenIssues(
    db,
    id,
    Math.max(installedAt, clock.now() - FIRST_COMMENT_WINDOW),
  )) {
    const job = { kind: "issue", repository: facts, number, event: "changed" } as const;
    await enqueue(context, `missed-issue:${id}:${number}:${revision}`, job, installationId);
  }
  for (const comment of await findUneditedComments(
    db,
    id,
    Math.max(installedAt, clock.now() - RECOVERY_WINDOW),
  )) {
    const command = parseCommand(comment.body)?.command;
    if (!command || comment.author === null) continue;
    const job = {
      kind: "command",
      repository: facts,
      number: comment.number,
      commentId: comment.id,
      login: comment.author,
      command,
    } as const;
    await enqueue(context, `missed-command:${id}:${comment.id}`, job, installationId);
  }
}

async function enqueueSiblings(context: JobContext, repository: Repository): Promise<void> {
  for (const name of context.engine.settingsFor(repository).config.history.repositories ?? []) {
    const isInstalled = (await findRepository(context.db, { name }))?.installation_id;
    if (!isInstalled) await enqueueAgain(context, { kind: "sync", name }, repository.installation_id);
  }
}

async function step(context: JobContext, known: Repository): Promise<JobResult> {
  const { db, clock } = context;
  const client = clientOf(context);
  const progress = await syncStep(db, client, known);
  let { repository } = progress;
  if (progress.changed > 0 && !progress.isFinished) await enqueueAgain(context, { kind: "analyse" });
  if (!progress.isFinished) return { note: `reading ${progress.phase}`, continueAt: clock.now() };

  if (repository.installation_id === context.row.installation_id) {
    repository = await refreshConfig(
      context,
      new RepositoryApi(client, repository.name),
      repository,
      CONFIG_MAX_AGE,
    );
    await enqueueMissed(context, repository);
    await enqueueSiblings(context, repository);
  }
  await enqueueAgain(context, { kind: "analyse" });
  await updateRepository(db, repository.id, { synced_at: clock.now() });
  return "up to date";
}

/** One page a turn, of an installed repository (by id) or of a sibling that one of them names. */
export async function syncRepository(context: JobContext, job: JobOf<"sync">): Promise<JobResult> {
  const { db, clock } = context;
  const client = clientOf(context);
  if (client.quota && client.quota.remaining < QUOTA_RESERVE && client.quota.resetAt > clock.now()) {
    return { note: "waiting for quota", continueAt: client.quota.resetAt };
  }
  if (job.repositoryId !== undefined) {
    const installed = await findRepository(db, { id: job.repositoryId });
    return installed ? step(context, installed) : "no longer installed";
  }
  const known = await findRepository(db, { name: job.name });
  try {
    return await step(context, known ?? (await refreshRepository(db, client, job)));
  } catch (error) {
    if (!isFault(error, "not-found", "moved")) throw error;
    // A sibling sends no webhooks, and this is how one that has turned private looks from outside.
    if (known && error.fault === "not-found") await updateRepository(db, known.id, { is_private: 1 });
    context.log.warn(
      { repository: job.name },
      "a repository in history.repositories is private, renamed or missing",
    );
    return "not readable";
  }
}
