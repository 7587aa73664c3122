import { Command, InvalidArgumentError, Option } from "commander";
import type { JobRow, JobState } from "../store/jobs.js";
import { print } from "./output.js";

const STATES: JobState[] = ["waiting", "running", "done", "failed"];

function subjectOf({ payload }: JobRow): string | null {
  const { repository, number, name, week } = JSON.parse(payload) as {
    repository?: { name: string };
    number?: number;
    name?: string;
    week?: string;
  };
  return repository ? repository.name + (number ? `#${number}` : "") : (name ?? week ?? null);
}

function toJson(job: JobRow): string {
  const { id, kind, state, attempts, note } = job;
  const times = { createdAt: new Date(job.created_at), runAt: new Date(job.run_at) };
  return JSON.stringify({ id, kind, subject: subjectOf(job), state, attempts, ...times, note });
}

function toText(job: JobRow): string {
  const columns = [
    String(job.id).padStart(6),
    job.state.padEnd(7),
    job.kind.padEnd(13),
    subjectOf(job),
    `attempts: ${job.attempts}`,
    job.note,
  ];
  return columns.filter(Boolean).join("  ");
}

async function list(options: { state?: JobState | "all"; format: "text" | "json" }): Promise<void> {
  const { listJobs } = await import("../store/jobs.js");
  const { withExistingDatabase } = await import("./database.js");
  const states = STATES.filter((state) =>
    options.state ? [state, "all"].includes(options.state) : state !== "done",
  );
  const jobs = await withExistingDatabase((db) => listJobs(db, states));
  if (jobs.length === 0) process.stderr.write(`no job is ${states.join(" or ")}\n`);
  for (const job of jobs) await print(`${options.format === "json" ? toJson(job) : toText(job)}\n`);
}

async function retry(ids: number[], options: { all?: true }, command: Command): Promise<void> {
  if (ids.length > 0 === Boolean(options.all))
    command.error("error: give either the ids of failed jobs or --all");
  const { reviveJobs } = await import("../store/jobs.js");
  const { withExistingDatabase } = await import("./database.js");
  const revived = await withExistingDatabase((db) => reviveJobs(db, options.all ? "all" : ids, Date.now()));
  await print(`${revived.length} ${revived.length === 1 ? "job" : "jobs"} will run again\n`);
  const others = ids.filter((id) => !revived.includes(id));
  if (others.length > 0) throw new Error(`not a failed job: ${others.join(", ")}`);
}

function collectId(text: string, earlier: number[]): number[] {
  if (!/^\d{1,15}$/.test(text))
    throw new InvalidArgumentError("It must be a job's id, as `jobs list` shows it.");
  return [...earlier, Number(text)];
}

export function jobsCommand(): Command {
  const jobs = new Command("jobs").description(
    "show the server's jobs, and revive those that were set aside",
  );
  jobs
    .command("list")
    .description("list unfinished and failed jobs, each with its last error")
    .addOption(new Option("--state <state>", "only jobs in this state").choices([...STATES, "all"]))
    .addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text"))
    .action(list);
  jobs
    .command("retry")
    .description("run failed jobs again")
    .argument("[ids...]", "ids from `jobs list`", collectId, [])
    .option("--all", "every failed job")
    .action(retry);
  return jobs;
}
