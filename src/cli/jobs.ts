import { Command } from "commander";

export function jobsCommand(): Command {
  return new Command("jobs");
}
