import { invalid, notFound, Refusal, type RepositoryCall, type Routes } from "./api.js";
import { canRead } from "./auth.js";
import type { Issue } from "./issue.js";
import { cursorPage, numberedPage } from "./paging.js";
import { eventJson, issueJson } from "./payloads.js";

const MAX_BODY_CHARACTERS = 65_536;
const MAX_TITLE_CHARACTERS = 256;
export const MAX_LABEL_CHARACTERS = 50;

export const issueRoutes: Routes<RepositoryCall> = {
  "GET /issues": (call) => {
    const state = call.query.get("state") ?? "open";
    const creator = call.query.get("creator")?.toLowerCase();
    const labels = call.query.get("labels")?.toLowerCase().split(",") ?? [];
    const issues = call.repo.issues.filter(
      (issue) =>
        (state === "all" || issue.state === state) &&
        (!creator || issue.author?.toLowerCase() === creator) &&
        labels.every((wanted) => issue.labels.some((name) => name.toLowerCase() === wanted)),
    );
    return cursorPage(call, issues, issueJson);
  },

  "POST /issues": (call) => {
    if (!call.repo.hasIssues) throw new Refusal(410, "Issues are disabled for this repo");
    const issue = call.repo.seedIssue({
      title: textField(call, "title", MAX_TITLE_CHARACTERS),
      body: call.body.body ? textField(call, "body") : null,
      labels: call.body.labels ? labelNames(call.body.labels) : [],
      author: call.actor,
    });
    call.record("create-issue", issue.number);
    void issue.announce();
    return { status: 201, body: issueJson(issue) };
  },

  "GET /issues/:number": (call, number) => ({ status: 200, body: issueJson(findIssue(call, number)) }),

  "PATCH /issues/:number": (call, number) => {
    const issue = findIssue(call, number);
    const { actor, body: fields } = call;
    const title = fields.title === undefined ? undefined : textField(call, "title", MAX_TITLE_CHARACTERS);
    const body = fields.body ? textField(call, "body") : (fields.body as "" | null | undefined);
    const labels = fields.labels ? labelNames(fields.labels) : undefined;
    call.record("update-issue", issue.number);
    void issue.edit({ title, body }, actor);
    if (labels) {
      const kept = labels.map((name) => call.repo.ensureLabel(name).name);
      for (const name of issue.labels) if (!kept.includes(name)) void issue.removeLabel(name, actor);
      for (const name of kept) void issue.addLabel(name, actor);
    }
    if (fields.state === "open" && issue.state === "closed") void issue.reopen(actor);
    if (fields.state === "closed" && issue.state === "open") {
      void issue.close({ by: actor, reason: String(fields.state_reason ?? "completed") });
    }
    return { status: 200, body: issueJson(issue) };
  },

  "GET /issues/:number/events": (call, number) =>
    numberedPage(call, findIssue(call, number).events, (event) => eventJson(call.repo, event)),
};

/** A transferred issue answers 301 to writes too, which `fetch` follows as a GET. */
export function findIssue(call: RepositoryCall, number: string): Issue {
  const issue = call.repo.everyIssue[Number(number) - 1] ?? notFound();
  if (issue.deleted) throw new Refusal(410, "This issue was deleted");
  const { movedTo } = issue;
  if (!movedTo) return issue;
  if (!canRead(call.caller, movedTo.repo)) notFound();
  const rest = call.path.replace(/^.*?\/issues\/\d+/, "");
  const location = `${call.world.apiUrl}/repositories/${movedTo.repo.id}/issues/${movedTo.number}${rest}`;
  throw new Refusal(301, "Moved Permanently", { location });
}

export function textField(call: RepositoryCall, field: string, maxCharacters = MAX_BODY_CHARACTERS): string {
  const text = call.body[field];
  if (typeof text !== "string" || text.trim() === "") invalid(field, "missing_field");
  if ([...text].length > maxCharacters) {
    invalid(field, "unprocessable", `${field} is too long (maximum is ${maxCharacters} characters)`);
  }
  return text;
}

export function labelNames(labels: unknown): string[] {
  if (!Array.isArray(labels)) invalid("labels", "invalid");
  return labels.map((label) => {
    const name = label?.name ?? label;
    return typeof name === "string" && name && name.length <= MAX_LABEL_CHARACTERS
      ? name
      : invalid("name", "invalid");
  });
}
