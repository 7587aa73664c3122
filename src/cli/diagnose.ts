import { Command } from "commander";

export function diagnoseCommand(): Command {
  return new Command("diagnose");
}
