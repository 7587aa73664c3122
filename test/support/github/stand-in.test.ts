import { once } from "node:events";
import { createServer } from "node:http";
import { Octokit } from "@octokit/rest";
import { createNodeMiddleware, Probot, ProbotOctokit } from "probot";
import { describe, expect, it, onTestFinished } from "vitest";
import { startGitHub } from "./stand-in.js";

const REPO = "/repos/PaddlePaddle/Paddle";
const COMMENTS = `${REPO}/issues/1/comments`;
const where = { owner: "PaddlePaddle", repo: "Paddle" };

async function setUp(options = {}) {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  const repo = github.addRepository("PaddlePaddle/Paddle");
  await repo.install();
  const issue = repo.seedIssue({ title: "训练报错", body: "ValueError", author: "reporter" });
  const probot = new Probot({
    appId: github.env.APP_ID,
    privateKey: github.env.PRIVATE_KEY,
    secret: github.env.WEBHOOK_SECRET,
    baseUrl: github.apiUrl,
    logLevel: "fatal",
    Octokit: ProbotOctokit.defaults({ retry: { enabled: false }, throttle: { enabled: false } }),
  });
  const app = await probot.auth();
  const newToken = async () =>
    (await app.rest.apps.createInstallationAccessToken({ installation_id: repo.installationId })).data.token;
  const token = await newToken();
  const call = (method, path, body?) =>
    fetch(github.apiUrl + path, {
      method,
      redirect: "manual",
      headers: { authorization: `token ${token}` },
      body: JSON.stringify(body),
    });
  const status = async (method, path, body?) => (await call(method, path, body)).status;
  const user = new Octokit({ auth: github.env.GITHUB_TOKEN, baseUrl: github.apiUrl });
  return { github, repo, issue, probot, app, user, newToken, call, status };
}

async function receive(github, probot) {
  const events = [];
  const middleware = await createNodeMiddleware(
    (app) =>
      app.onAny(({ name, payload }) => events.push(`${name}.${payload.action} by ${payload.sender.login}`)),
    { probot, webhooksPath: "/hook" },
  );
  const server = createServer((request, response) => middleware(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  github.webhookUrls = [`http://127.0.0.1:${server.address().port}/hook`];
  return events;
}

describe("webhooks", () => {
  it("are accepted by Probot, those for the bot's own writes too", async () => {
    const { github, repo, probot } = await setUp();
    const events = await receive(github, probot);
    const issue = await repo.openIssue({ title: "显存不足", author: "reporter" });
    const bot = await probot.auth(repo.installationId);
    await bot.rest.issues.createComment({ ...where, issue_number: issue.number, body: "你好" });
    await github.settle();

    expect(events).toEqual(["issues.opened by reporter", "issue_comment.created by paddle-triage[bot]"]);
    expect(issue.botComments).toMatchObject([{ body: "你好" }]);
    expect(github.writes).toMatchObject([{ kind: "create-comment", repo: "PaddlePaddle/Paddle", issue: 2 }]);
  });

  it("can be reordered or lost", async () => {
    const { github, issue, probot } = await setUp();
    const events = await receive(github, probot);
    github.holdDeliveries();
    await issue.lock();
    github.dropHeldDeliveries();
    github.holdDeliveries();
    await issue.edit({ body: "TypeError" });
    await issue.close();
    await github.releaseDeliveries({ reverse: true });
    expect(events).toEqual(["issues.closed by maintainer", "issues.edited by reporter"]);
  });

  it("are listed with ids above 2^53, and redelivered under the same GUID", async () => {
    const { github, issue, probot, app } = await setUp();
    await issue.close();
    const events = await receive(github, probot);
    const listed = await app.paginate("GET /app/hook/deliveries", { per_page: 1 });
    expect(listed).toMatchObject([
      { action: "closed", status_code: 0 },
      { action: "created", status_code: 0 },
    ]);
    expect(listed[0].id > Number.MAX_SAFE_INTEGER).toBe(true);

    await app.request(`POST /app/hook/deliveries/${listed[0].id}/attempts`);
    await github.settle();
    expect(events).toEqual(["issues.closed by maintainer"]);
    expect(github.deliveries.at(-1)).toMatchObject({ guid: listed[0].guid, redelivery: true, ok: true });
  });
});

describe("the API", () => {
  it("holds a token to its installation and its lifetime", async () => {
    const { github, repo, status, newToken } = await setUp();
    await github.addRepository("other/secret", { private: true }).install();
    github.addRepository("other/open");
    expect(await status("GET", "/repos/other/secret")).toBe(404);
    expect(await status("POST", "/repos/other/open/issues", { title: "x" })).toBe(403);
    expect(await status("GET", "/app")).toBe(401);
    github.expireTokens();
    expect(await status("GET", REPO)).toBe(401);
    await repo.suspend();
    await expect(newToken()).rejects.toMatchObject({ status: 403 });
    await repo.uninstall();
    await expect(newToken()).rejects.toMatchObject({ status: 404 });
  });

  it("lists issues past page 99 only by cursor", async () => {
    const { repo, user, status } = await setUp();
    for (let count = 0; count < 110; count++) repo.seedIssue({ title: "old", pullRequest: count % 2 === 0 });
    const listed = await user.paginate(user.rest.issues.listForRepo, { ...where, per_page: 1 });
    expect(listed.map(({ number }) => number)).toEqual(repo.issues.map(({ number }) => number).reverse());
    expect(await status("GET", `${REPO}/issues?page=100`)).toBe(422);
  });

  it("lists a repository's comments past 30,000 only through `since`", async () => {
    const { repo, call, status } = await setUp();
    const comments = Array(30_000).fill({ author: "reporter", body: "same here" });
    repo.seedIssue({ title: "old", createdAt: "2020-01-01", comments });
    repo.seedIssue({ title: "new", createdAt: "2024-01-01", comments: [{ author: null, body: "fixed" }] });
    const listing = `${REPO}/issues/comments?per_page=100&sort=updated&direction=asc`;
    expect(await status("GET", `${listing}&page=300`)).toBe(200);
    expect(await status("GET", `${listing}&page=301`)).toBe(422);
    const recent = await call("GET", `${listing}&since=2024-01-01T00:00:00Z`);
    expect(await recent.json()).toMatchObject([{ body: "fixed", user: null }]);
  });

  it.each([
    ["locked", 403, ({ issue }) => issue.lock()],
    ["archived", 403, ({ repo }) => repo.archive()],
    ["deleted", 410, ({ issue }) => issue.delete()],
    ["transferred", 301, ({ issue, github }) => issue.transfer(github.addRepository("PaddlePaddle/docs"))],
    ["renamed", 307, ({ repo }) => repo.rename("Core")],
  ])("does not store a comment when %s: %i", async (_, expected, change) => {
    const context = await setUp();
    await change(context);
    expect(await context.status("POST", COMMENTS, { body: "hello" })).toBe(expected);
    expect(context.github.writes).toEqual([]);
  });

  it("treats label names without case, and records who set them", async () => {
    const { github, repo, issue, call, status } = await setUp();
    await call("POST", `${REPO}/issues/1/labels`, { labels: ["triage/OOM"] });
    expect(repo.labels).toMatchObject([{ name: "triage/OOM", color: "ededed" }]);
    expect(await status("POST", `${REPO}/labels`, { name: "Triage/oom" })).toBe(422);
    await issue.removeLabel("triage/oom", "keeper");
    expect(await status("DELETE", `${REPO}/issues/1/labels/triage%2FOOM`)).toBe(404);
    expect(await (await call("GET", `${REPO}/issues/1/events`)).json()).toMatchObject([
      { event: "labeled", actor: { login: github.botLogin } },
      { event: "unlabeled", actor: { login: "keeper" } },
    ]);
  });

  it("serves reactions, roles and files", async () => {
    const { repo, issue, user, status } = await setUp();
    const { id } = await issue.comment("keeper", "/diagnose");
    const react = () => status("POST", `${REPO}/issues/comments/${id}/reactions`, { content: "eyes" });
    expect([await react(), await react()]).toEqual([201, 200]);

    repo.setRole("keeper", "triage");
    const role = await user.rest.repos.getCollaboratorPermissionLevel({ ...where, username: "keeper" });
    expect(role.data).toMatchObject({ permission: "read", role_name: "triage" });

    const file = { ...where, path: ".github/paddle-triage.yml" };
    repo.setFile(file.path, "语言");
    const { data, headers } = await user.rest.repos.getContent(file);
    expect(Buffer.from(data.content, "base64").toString()).toBe("语言");
    const unchanged = user.rest.repos.getContent({ ...file, headers: { "if-none-match": headers.etag } });
    await expect(unchanged).rejects.toMatchObject({ status: 304 });
  });
});

describe("faults", () => {
  it.each([
    ["500", 500, 0],
    ["502-before", 502, 0],
    ["502-after", 502, 1],
    ["reset-before", "reset", 0],
    ["reset-after", "reset", 1],
    ["secondary-403", 403, 0],
    ["secondary-429", 429, 0],
    ["primary-limit", 403, 0],
  ])("%s answers %s once and stores %i", async (fault, expected, stored) => {
    const { github, issue, status } = await setUp();
    github.failNext({ method: "POST", path: /comments$/, fault });
    expect(await status("POST", COMMENTS, { body: "hello" }).catch(() => "reset")).toBe(expected);
    expect(issue.comments).toHaveLength(stored);
    expect(await status("POST", COMMENTS, { body: "hello" })).toBe(201);
  });

  it("calls the hook on both sides of a write", async () => {
    const { github, issue, call } = await setUp();
    const seen = [];
    github.onRequest = async ({ phase }) => seen.push([phase, issue.comments.length]);
    await call("POST", COMMENTS, { body: "hello" });
    expect(Object.fromEntries(seen)).toEqual({ before: 0, after: 1 });
  });

  it("refuses the 81st write in a minute when asked to", async () => {
    let now = Date.now();
    const { issue, call, status } = await setUp({ enforceWriteLimits: true, now: () => now });
    for (let count = 0; count < 80; count++) await call("POST", COMMENTS, { body: "hello" });
    const refused = await call("POST", COMMENTS, { body: "hello" });
    expect([issue.comments.length, refused.status, refused.headers.get("retry-after")]).toEqual([
      80,
      403,
      "60",
    ]);
    now += 60_000;
    expect(await status("POST", COMMENTS, { body: "hello" })).toBe(201);
  });
});
