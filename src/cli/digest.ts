import { Command } from "commander";

export function digestCommand(): Command {
  return new Command("digest");
}
