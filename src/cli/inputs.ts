import type { Issue } from "../issues/issue.js";
import { readIssueFile } from "../issues/issue-file.js";

/** Bad rows are named on stderr and fail the command, but the good ones are still worked. */
export function reportProblems(problems: string[]): void {
  for (const problem of problems) process.stderr.write(`error: ${problem}\n`);
  if (problems.length > 0) process.exitCode = 1;
}

/** The issues of each input, in order. `-` is standard input. */
export async function loadIssues(inputs: string[]): Promise<Issue[]> {
  const loaded: Issue[][] = [];
  for (const input of inputs) {
    const { issues, problems } = await readIssueFile(input);
    reportProblems(problems);
    loaded.push(issues);
  }
  return loaded.flat();
}
