import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../src/core/paths.ts";
import { PROGRAM } from "../support/command.ts";
import { filesUnder, useFolders } from "../support/folders.ts";
import { CAUSE, LOG, OTHER_CAUSE, OTHER_LOG, UNKNOWN_LOG } from "./bot-server.ts";
import { activeText, startGitHub } from "./github-stand-in.ts";

const TOKEN = "not-a-real-actions-token";
const newFolder = useFolders();
let github: Awaited<ReturnType<typeof startGitHub>>;

beforeAll(async () => {
  github = await startGitHub();
  github.tokens.set(TOKEN, { user: { login: "github-actions[bot]", type: "Bot" } });
});
afterEach(() => expect(github.standIn.problems.splice(0)).toEqual([]));
afterAll(() => github.close());

/** With the variables that a runner sets, and no others. */
function run(args, event?) {
  const path = join(newFolder(), "event.json");
  if (event) writeFileSync(path, JSON.stringify(event.payload));
  const env = {
    ...{ GITHUB_ACTIONS: "true", GITHUB_TOKEN: TOKEN, GITHUB_API_URL: github.env.ROOTLINE_GITHUB_API_URL },
    ...(event && { GITHUB_EVENT_NAME: event.kind, GITHUB_EVENT_PATH: path }),
    ROOTLINE_GITHUB_DOWNLOAD_ORIGINS: github.storage.url,
  };
  return new Promise((resolve) => {
    const command = [PROGRAM, "github", ...args];
    execFile(process.execPath, command, { env }, (error, out, err) => resolve({ code: error?.code ?? 0, out, err }));
  });
}

test("runs keep one reply up to date with no record of their own, across a rate limit and a 500", async () => {
  const item = github.report({ text: "Help", file: { name: "pod.log", content: LOG } });
  github.standIn.failOnce(github.isPost, { status: 403, headers: { "retry-after": "1" } });
  github.standIn.failOnce(github.isPost, { status: 500, afterActing: true });
  expect(await run([], item.event)).toMatchObject({ code: 0, err: expect.stringMatching(/rate limit.*500/s) });
  expect(item.replies().map(({ text }) => text)).toEqual([expect.stringMatching(CAUSE)]);
  expect(item.replies()[0].text).not.toContain("full diagnosis");

  expect((await run([], item.edit(OTHER_LOG))).out).toMatch(/: updated/);
  expect(item.replies().map(({ text }) => text)).toEqual([expect.stringMatching(OTHER_CAUSE)]);

  const twin = github.open({ text: OTHER_LOG });
  await run(["--same-cause", "--labels"], twin.event);
  expect(twin.replies()[0].text).toMatch(new RegExp(`Same cause.*/issues/${item.issue.number}\\)`));
  expect(twin.issue.labels).toEqual([{ name: expect.stringMatching(/^rootline: docker/) }]);
});

test("the same cause is found in a reply that names it by a former id", async () => {
  const [earlier, later] = [github.open({ text: OTHER_LOG }), github.open({ text: OTHER_LOG })];
  await run([], earlier.event);
  const [reply] = earlier.issue.thread;
  reply.body = reply.body.replace("cause=docker-daemon-not-running", "cause=minikube-docker-not-running");
  expect(reply.body).toContain("cause=minikube-docker-not-running");

  await run(["--same-cause"], later.event);
  expect(later.replies()[0].text).toMatch(new RegExp(`Same cause.*/issues/${earlier.issue.number}\\)`));
});

test("a gist that the runner's token is refused is read with no token", async () => {
  github.gists.set("c".repeat(32), { body: { files: { "pod.log": { content: LOG } } } });
  const item = github.open({ text: `${github.standIn.url}/gist/${"c".repeat(32)}` });
  await run([], item.event);
  expect(item.replies().map(({ text }) => text)).toEqual([expect.stringMatching(CAUSE)]);
});

test("plain `diagnose` loads none of the integrations", () => {
  const folder = newFolder();
  const command = [PROGRAM, "diagnose"];
  execFileSync(process.execPath, command, { input: LOG, env: { NODE_V8_COVERAGE: folder } });
  const scripts = filesUnder(folder).flatMap((path) => JSON.parse(readFileSync(path, "utf8")).result);
  const loaded = scripts.map(({ url }) => url).filter((url) => url.startsWith("file:"));
  const sources = loaded.flatMap((url) => readFileSync(new URL(url), "utf8").match(/^\/\/ src\/\S+/gm) ?? []);
  expect(sources).toContain("// src/cli/diagnose.ts");
  expect([...loaded, ...sources].filter((name) => /src\/integrations|@slack|@octokit/.test(name))).toEqual([]);
});

test("a dry run prints the reply where the runner will not obey it, and changes nothing", async () => {
  const item = github.open({ text: LOG });
  const { out } = await run(["--dry-run", "--labels"], item.event);
  expect(out).toMatch(/^::stop-commands::(\S+)\n.*no match for platform.*\n::\1::\n/s);
  expect([item.replies(), item.issue.labels]).toEqual([[], []]);
});

test("the report groups the open issues by cause, over several pages, and changes nothing", async () => {
  const open = (text, fields = {}) => github.open({ text, repository: "acme/survey", ...fields }).issue.number;
  for (let count = 0; count < 100; count++) open(LOG, { pull_request: {} });
  open(LOG, { state: "closed" });
  const docker = open(OTHER_LOG, { title: "@octocat see #1" });
  const platform = [open(LOG), open(`[pod.log](${github.upload({ name: "pod.log", content: LOG })})`)];
  const rest = [open(UNKNOWN_LOG), open("A wish.")];
  const before = github.standIn.requests.length;

  const { groups } = JSON.parse((await run(["report", "acme/survey", "--format", "json"])).out);
  expect(groups.map(({ issues }) => issues.map(({ number }) => number))).toEqual([
    platform,
    [docker],
    [rest[0]],
    [rest[1]],
  ]);
  const { out } = await run(["report", "acme/survey"]);
  expect(out).toContain("5 open issues, 3 with a known cause.");
  expect(out).toContain("@octocat see #1");
  expect(activeText(out)).not.toMatch(/@octocat|#1/);
  expect(new Set(github.standIn.requests.slice(before).map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test.each([
  [[], undefined, /GITHUB_EVENT_PATH must be set/],
  [[], { kind: "issues", payload: {} }, /does not hold an issues event/],
  [["report", "nonsense"], undefined, /owner\/name/],
  [["report", "acme/missing"], undefined, /GitHub answered 404/],
])("%j with %j exits with 2 and names the cause", async (args, event, message) => {
  expect(await run(args, event)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
});

test("the workflow can check out a private copy, and leaves that token to no later step", () => {
  const [checkout, ...later] = parse(readFileSync(packagePath("deploy", "github", "rootline.yml"), "utf8")).jobs
    .rootline.steps;
  expect(checkout.with.token).toMatch(/secrets\.ROOTLINE_CHECKOUT_TOKEN \|\| github\.token/);
  expect(checkout.with["persist-credentials"]).toBe(false);
  expect(JSON.stringify(later)).not.toContain("secrets.");
});
