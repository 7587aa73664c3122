import { Command } from "commander";

export function signaturesCommand(): Command {
  return new Command("signatures");
}
