import { cpus, loadavg } from "node:os";
import { type Command, InvalidArgumentError } from "commander";

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

/** Exits as the binary does: 1 on failure, 2 on wrong usage. */
export async function runCommand(command: Command): Promise<void> {
  await command
    .showHelpAfterError()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parseAsync()
    .catch((error: Error) => {
      console.error(`error: ${error.message}`);
      process.exitCode = 1;
    });
}

export function describeMachine(): string {
  return `Node ${process.version}; ${cpus().length} × ${cpus()[0]?.model}; load ${loadavg()[0]?.toFixed(2)}`;
}

export function reportMisses(checks: (string | false)[]): void {
  const misses = checks.filter(Boolean);
  console.log(misses.length > 0 ? `\nMissed:\n${misses.join("\n")}` : "\nEvery check passed.");
  if (misses.length > 0) process.exitCode = 1;
}
