// Files issues while servers are killed and GitHub fails, then checks every comment and label.
// The seed fixes the issues, the plan of kills and the sequence of faults; the machine's timing still varies.
import { Command, Option } from "commander";
import { ENGINES, type EngineName } from "../test/support/database.js";
import { parseCount, runCommand } from "./command.js";
import { FaultRun } from "./fault-run/run.js";

const PROBLEMS_SHOWN = 20;
const SETUPS: [EngineName, string][] = [
  ["postgres", "Two replicas on PostgreSQL"],
  ["sqlite", "One server on SQLite"],
];

async function run({
  issues,
  seed,
  only,
}: {
  issues: number;
  seed: number;
  only?: EngineName;
}): Promise<void> {
  if (only !== "sqlite" && !ENGINES.includes("postgres"))
    throw new Error(
      "set TEST_POSTGRES_URL to a server on which databases may be created, or pass --only sqlite",
    );

  for (const [engine, title] of SETUPS) {
    if (only && only !== engine) continue;
    console.log(`\n${title}, seed ${seed}`);
    const { counts, takeOvers, problems } = await FaultRun.play(engine, issues, seed);
    console.table(counts);
    console.log("Seconds from a kill until a server is the worker again");
    console.table(
      [...takeOvers].map(([killed, seconds]) => ({
        killed,
        times: seconds.length,
        least: Math.min(...seconds),
        most: Math.max(...seconds),
      })),
    );
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(problem);
    console.log(
      problems.length > 0 ? `FAILED: ${problems.length} problems` : "Every comment and label is as expected.",
    );
    if (problems.length > 0) process.exitCode = 1;
  }
}

await runCommand(
  new Command("npm run fault-run --")
    .option("--issues <count>", "issues to file on each database", parseCount, 1000)
    .option("--seed <number>", "seed of the run", parseCount, 1)
    .addOption(new Option("--only <database>", "run on one database").choices(["postgres", "sqlite"]))
    .action(run),
);
