import { Command, Option } from "commander";
import { print } from "./output.js";

interface DiagnoseOptions {
  history?: string;
  replay?: boolean;
  format: "text" | "markdown" | "json";
}

async function run(inputs: string[], options: DiagnoseOptions): Promise<void> {
  const { diagnose, filedBefore } = await import("../diagnosis/diagnose.js");
  const { loadCatalogue } = await import("../signatures/catalogue.js");
  const { formatDiagnosis } = await import("./format-diagnosis.js");
  const { loadHistory, loadIssues, reportOf } = await import("./inputs.js");

  const issues = await loadIssues(inputs);
  const history = await loadHistory(options.history, issues);
  const signatures = loadCatalogue();
  for (const [index, issue] of issues.entries()) {
    const accepts = options.replay ? filedBefore(issue) : undefined;
    const diagnosis = diagnose(issue, { signatures, history, accepts, report: reportOf(issue) });
    await print(formatDiagnosis(diagnosis, options.format, { index, total: issues.length }));
  }
}

export function diagnoseCommand(): Command {
  return new Command("diagnose")
    .description("diagnose reports and print what the bot would say; writes nothing anywhere")
    .argument("<inputs...>", "a log, an issue file, an issue's URL, or - for standard input")
    .option("--history <file>", "past issues to link to")
    .option("--replay", "let each issue see only closed issues that others filed before it")
    .addOption(
      new Option("--format <format>", "output format").choices(["text", "markdown", "json"]).default("text"),
    )
    .action(run);
}
