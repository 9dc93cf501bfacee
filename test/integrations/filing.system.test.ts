import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { configureTracker } from "../../src/integrations/tracker/configure.ts";
import { markOf, titleOf } from "../../src/integrations/tracker/issue-text.ts";
import { ADMIN_KEY, API, bearer, CLOSED } from "../features/access/support.ts";
import { rootline } from "../support/command.ts";
import { patternFile } from "../support/diagnose.ts";
import { useFolders } from "../support/folders.ts";
import { json } from "../support/inbox.ts";
import { causeOf, resultOf } from "../support/results.ts";
import { useServers } from "../support/server.ts";
import { until } from "../support/wait.ts";
import { CAUSE, LOG, OTHER_LOG, PUBLIC_URL, UNKNOWN_LOG } from "./bot-server.ts";
import { INSTALLATION, startGitHub } from "./github-stand-in.ts";
import { startGitLab } from "./gitlab-stand-in.ts";
import { startJira } from "./jira-stand-in.ts";
import { startStandIn } from "./stand-in.ts";

const newFolder = useFolders();
const dataDir = newFolder();
const startServer = useServers();

const jira = (isCloud) => ({
  tracker: "jira:OPS",
  privateTracker: "jira:STAFF",
  start: () => startJira(isCloud),
  view: ({ fields, comments }, { read }) => ({
    title: fields.summary,
    labels: fields.labels,
    texts: [fields.description, ...comments.map(({ body }) => body)].map((body) => read(body).text),
  }),
  close: ({ fields }) => Object.assign(fields.status.statusCategory, { key: "done" }),
});
const gitHub = {
  tracker: "github:acme/shop",
  privateTracker: "github:acme/private",
  start: startGitHub,
  view: ({ title, body, thread, labels }) => ({
    title,
    labels: labels.map(({ name }) => name),
    texts: [body, ...thread.map((one) => one.body)],
  }),
  close: (issue) => Object.assign(issue, { state: "closed" }),
};
async function startApp() {
  const service = await startGitHub();
  const { ROOTLINE_GITHUB_API_URL } = service.env;
  const installation = { ROOTLINE_TRACKER_INSTALLATION_ID: String(INSTALLATION) };
  return { ...service, api: { ROOTLINE_GITHUB_API_URL, ...service.installApp(), ...installation } };
}
const TRACKERS = {
  GitHub: gitHub,
  "GitHub App": { ...gitHub, start: startApp },
  GitLab: {
    tracker: "gitlab:acme/team/shop",
    privateTracker: "gitlab:acme/private",
    start: startGitLab,
    view: ({ title, description, notes, labels }) => ({
      title,
      labels: labels.split(","),
      texts: [description, ...notes.map(({ body }) => body)],
    }),
    close: (issue) => Object.assign(issue, { state: "closed" }),
  },
  "Jira Cloud": jira(true),
  "Jira Data Center": jira(false),
};

describe.each(Object.entries(TRACKERS))("%s", (name, { tracker, privateTracker, start, view, close }) => {
  const at = {};
  async function restart(signal, more = {}, args = []) {
    await at.server?.stop(signal);
    const own = { ROOTLINE_DATA_DIR: dataDir, ROOTLINE_PUBLIC_URL: PUBLIC_URL, ROOTLINE_RATE_REQUESTS: "0" };
    const filing = { ROOTLINE_TRACKER: tracker, ROOTLINE_TRACKER_LABELS: "triage, k8s" };
    at.server = await startServer(
      { ...CLOSED, ...own, ...filing, ...(at.service.api ?? at.service.env), ...more },
      args,
    );
  }
  beforeAll(async () => {
    at.service = await start();
    await restart();
  });
  afterEach(() => expect(at.service.standIn.problems.splice(0)).toEqual([]));
  afterAll(() => Promise.all([at.server?.stop(), at.service?.close()]));

  const call = (method, path, { key = ADMIN_KEY, body = undefined } = {}) =>
    fetch(at.server.url + path, { method, body, headers: bearer(key), redirect: "manual" });
  const upload = async (body, query = "") => (await (await call("POST", API + query, { body })).json()).id;
  const statusOf = async (id) => (await (await call("GET", `${API}/${id}/issue`)).json()).tracker;
  const outcomeOf = (id) => until(() => statusOf(id).then((status) => status.state !== "pending" && status));
  const file = (id) => call("POST", `${API}/${id}/issue`).then(() => outcomeOf(id));
  const issues = () => at.service.issues.map((issue) => view(issue, at.service));
  const isWrite = ({ method, path }) => method === "POST" && !/\/(access_tokens|bulkfetch)$/.test(path);
  const failWrite = (how) => at.service.standIn.failOnce(isWrite, how);

  test("one issue per cause while it is open, and one comment per further diagnosis", async () => {
    const ids = [await upload(LOG), await upload(LOG), await upload(LOG)];
    const filed = await Promise.all([ids[0], ids[1], ids[1]].map(file));
    expect(
      filed
        .slice(0, 2)
        .map(({ state }) => state)
        .sort(),
    ).toEqual(["added", "created"]);
    expect(filed[0].issue).toEqual(filed[1].issue);
    const texts = [
      expect.stringMatching(/no match for platform.*Fix/s),
      expect.stringMatching(/Seen again.*no match for/s),
    ];
    expect(issues()).toEqual([{ title: expect.stringMatching(CAUSE), labels: ["triage", "k8s"], texts }]);
    expect(issues()[0].texts.join()).toContain(`${PUBLIC_URL}/d/${ids[0]}`);

    close(at.service.issues[0]);
    for (const id of ids.slice(0, 2)) await call("DELETE", `${API}/${id}`);
    expect((await file(ids[2])).state).toBe("created");
    expect(issues()[1].texts).toEqual([expect.stringMatching(/Seen before/)]);
  });

  test("exactly once across a 429, a kill -9 and a 500 that came after the write", async () => {
    const before = issues().length;
    const ids = [await upload(OTHER_LOG), await upload(OTHER_LOG)];
    failWrite({ status: 429, headers: { "retry-after": "1" } });
    const unheard = failWrite({ afterActing: true, hang: true });
    const asking = call("POST", `${API}/${ids[0]}/issue`).catch(() => {});
    await until(() => unheard.hit && issues().length > before);
    await restart("SIGKILL");
    await asking;
    expect((await outcomeOf(ids[0])).state).toBe("created");
    failWrite({ afterActing: true, status: 500 });
    expect((await file(ids[1])).state).toBe("added");
    expect(
      issues()
        .slice(before)
        .map(({ texts }) => texts.length),
    ).toEqual([2]);
  });

  test("the page says why the tracker refused, and trying again files it", async () => {
    const id = await upload(UNKNOWN_LOG);
    const page = async () => (await call("GET", `/d/${id}`)).text();
    expect(await page()).toContain(`Create an issue in ${name.split(" ")[0]}`);
    failWrite({ status: 403, body: { message: "Forbidden" } });
    expect((await call("POST", `/d/${id}/issue`)).headers.get("location")).toBe(`/d/${id}#report`);
    await outcomeOf(id);
    expect(await page()).toMatch(/Not filed\..*403.*Try again/s);
    const { issue } = await file(id);
    expect(await page()).toContain(`Filed as <a href="${issue.url}"`);
  });

  test.runIf(name === "GitHub")("a healthy log is not filed, nor a confidential one by a mere member", async () => {
    const { stdout } = await rootline(["keys", "create"], { env: { ROOTLINE_DATA_DIR: dataDir } });
    const asMember = async (id) => (await call("POST", `${API}/${id}/issue`, { key: stdout.trim() })).status;
    expect(await asMember(await upload(LOG))).toBeOneOf([200, 202]);
    expect(await asMember(await upload(LOG, "?adminOnly=true"))).toBe(403);
    expect(await asMember(await upload("All is well."))).toBe(422);
  });

  test.runIf(name === "GitHub")("of the issues for two causes that were merged, the open one is used", async () => {
    const patterns = newFolder();
    const write = (id, fields) =>
      writeFileSync(join(patterns, `${id}.yaml`), stringify(patternFile({ id, ...fields })));
    const fileError = async (part) => file(await upload(`Error: ${part} is missing\n`));
    for (const id of ["gear", "cog"]) write(id, { match: [`${id} is missing`] });
    await restart("SIGTERM", {}, ["--patterns", patterns]);
    const { issue } = await fileError("cog");
    await fileError("gear");
    close(at.service.issues.at(-1));

    rmSync(join(patterns, "cog.yaml"));
    write("gear", { formerIds: ["cog"], match: ["gear is missing", "cog is missing"] });
    await restart("SIGTERM", {}, ["--patterns", patterns]);
    expect(await fileError("gear")).toMatchObject({ state: "added", issue });
  });

  test("the team's note goes only into a project that is private", async () => {
    const { causes } = await (await call("GET", `${API}/${await upload(LOG)}`)).json();
    const note = json("PUT", { note: "Ask the treasurer" }, bearer(ADMIN_KEY));
    await fetch(`${at.server.url}/api/v1/patterns/${causes[0].id}/note`, note);
    async function filedText() {
      at.service.issues.forEach(close);
      expect((await file(await upload(LOG))).state).toBe("created");
      return issues().at(-1).texts[0];
    }
    expect(await filedText()).not.toContain("treasurer");
    await restart("SIGTERM", { ROOTLINE_TRACKER: privateTracker });
    expect(await filedText()).toContain("Ask the treasurer");
  });

  test("a dry run logs the issue, says so, and sends the tracker nothing", async () => {
    await restart("SIGTERM", { [`ROOTLINE_${tracker.split(":")[0].toUpperCase()}_DRY_RUN`]: "true" });
    const [id, before] = [await upload(LOG), at.service.standIn.requests.length];
    expect(await file(id)).toMatchObject({ state: "failed", failure: expect.stringContaining("dry run") });
    await until(() => /no match for platform.*dry run: this issue/.test(at.server.output()));
    expect(at.service.standIn.requests.slice(before)).toEqual([]);
  });
});

test("with a scoped token, Jira Cloud is called at the gateway and linked at the site", async () => {
  const [gateway, site] = [await startJira(true, "/ex/jira/cloud-id"), await startStandIn(() => ({ status: 401 }))];
  const env = { ...gateway.api, ROOTLINE_TRACKER: "jira:OPS", ROOTLINE_JIRA_URL: site.url };
  const create = async (more) =>
    (await configureTracker({ ...env, ...more }).connect(new AbortController().signal)).create("Down", [
      { kind: "title", text: "Down" },
    ]);
  await expect(create({})).rejects.toThrow(/401.*ROOTLINE_JIRA_API_URL/);
  expect((await create({ ROOTLINE_JIRA_API_URL: gateway.api.ROOTLINE_JIRA_URL })).url).toBe(`${site.url}/browse/OPS-1`);
  await Promise.all([gateway.close(), site.close()]);
});

test("a cause without a pattern is told by its wording, apart from numbers", () => {
  const chain = (title) =>
    markOf(resultOf({ verdict: "diagnosed", causes: [causeOf({ id: "chain-refused", title })] }));
  expect(chain("Could not reach etcd at 10.0.0.1")).toBe(chain("Could not reach etcd at 10.0.0.2"));
  expect(chain("Could not reach etcd")).not.toBe(chain("Could not reach Docker"));
});

test("a title mentions nobody", () => {
  expect(titleOf(resultOf({ suspects: [{ text: "@all see #12\n" }] }))).not.toMatch(/@all|#12|\n/);
});

test("a bad setting is named", async () => {
  const { api, close } = await startApp();
  await close();
  const withoutInstallation = { ...api, ROOTLINE_TRACKER: "github:acme/shop", ROOTLINE_TRACKER_INSTALLATION_ID: "" };
  expect(() => configureTracker(withoutInstallation)).toThrow(/set ROOTLINE_TRACKER_INSTALLATION_ID/);
  expect(() => configureTracker({ ROOTLINE_TRACKER: "acme/shop" })).toThrow(/ROOTLINE_TRACKER must look like/);
  expect(() => configureTracker({ ROOTLINE_TRACKER: "jira:OPS" })).toThrow(/ROOTLINE_JIRA_URL/);
});
