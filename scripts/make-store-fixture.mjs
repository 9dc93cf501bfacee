// Writes test/fixtures/stores/NAME: a data folder and a backup from this version, and the answers that they gave.
// Run it once for each release that changes how things are stored, after `npm run build`. It needs tar.
// NAME is the argument, or else the version.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const name = process.argv[2] ?? version;
const target = join("test/fixtures/stores", name);
mkdirSync(target);

const sources = [
  "core/hash",
  "features/access/tables",
  "http/app",
  "server/logger",
  "server/open-service",
  "server/settings",
];
const outfile = "dist/fixture-parts.js";
const stdin = { contents: sources.map((name) => `export * from "./src/${name}.ts";`).join(""), resolveDir: "." };
await build({ stdin, outfile, bundle: true, format: "esm", platform: "node", external: Object.keys(dependencies) });
const { apiKeys, sha256, secrets, createApp, createLogger, openService, readSettings } = await import(`../${outfile}`);
rmSync(outfile);

const scratch = mkdtempSync(join(tmpdir(), "rootline-fixture-"));
const env = { ROOTLINE_DATA_DIR: join(scratch, "data"), ROOTLINE_PUBLIC_URL: "https://rootline.example.com" };
const expected = { answers: {}, ids: [] };
const sample = (name) => readFileSync(`web/samples/${name}`, "utf8");

/** In this process, and by default with no worker, so that a job stays in the queue. */
async function withApp(patternDirs, work, runJobs = false) {
  const settings = { ...readSettings(env), runJobs };
  const logger = createLogger("warn");
  const { service, access, close } = await openService(settings, { patternDirs, logger });
  const app = createApp({ service, access, settings, logger });
  const call = (path, { headers, ...init } = {}) =>
    app.request(`/api/v1/${path}`, { headers: { authorization: `Bearer ${expected.key}`, ...headers }, ...init });
  await work(call, service.jobs.db).finally(close);
}

/** The key is plainly fake, because the fixture is committed. */
async function addKey(db, digit, scope) {
  const id = digit.repeat(12);
  const key = `rl_${id}_${digit.repeat(64)}`;
  await db.insert(apiKeys).values({ id, hash: sha256(key), name: "fixture", scopes: [scope], createdAt: new Date() });
  return key;
}

await withApp([], async (call, db) => {
  await db.update(secrets).set({ value: "fake-fixture-secret" });
  expected.key = await addKey(db, "0", "admin");
  const form = new FormData();
  form.append("files", new Blob([gzipSync(sample("image-pull.log"))]), "pull.log.gz");
  form.append("files", new Blob([""]), "empty.log");
  form.append("files", new Blob(["5月 😀\r\npassword=fake-fixture-value\n"]), "notes.txt");
  for (const body of [sample("minikube-start.log"), form, ""]) {
    expected.ids.unshift((await (await call("diagnoses", { method: "POST", body })).json()).id);
  }
});

/** What a team adds: a pattern, evidence, feedback and a note. */
async function addTeamWork(call) {
  async function send(method, path, body) {
    const json = { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await call(path, { method, ...(typeof body === "string" ? { body } : json) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }
  const line = "ledger-sync: the night batch still holds its lease";
  const yaml = `# Kept as it was written.
id: ledger-lease-held
role: cause
title: The night batch still holds the ledger's lease
explanation: The sync cannot start until the batch ends.
match: [the night batch still holds its lease]
knownIssues: [{ url: "https://example.com/runbook", summary: The runbook for the ledger, state: documented }]
fixes: [{ text: Wait for the batch to end. }]
examples: { match: ["${line}"], miss: ["ledger-sync: the night batch released its lease"] }
`;
  await send("PUT", "team-patterns/ledger-lease-held", { yaml });
  const note = { note: "Ask before you end the batch.", runbookUrl: "https://example.com/runbook", owner: "Payments" };
  await send("PUT", "patterns/ledger-lease-held/note", note);

  const described = sample("crash-loop.log").replace("OOMKilled", "Error").replace("137", "1");
  const ids = [];
  for (const log of [`${line}\n`, described]) ids.push((await send("POST", "diagnoses", log)).id);
  await send("POST", `diagnoses/${ids[1]}/evidence`, "fatal: cannot clone https://git.example.com/app\n");
  await send("POST", `diagnoses/${ids[0]}/feedback`, { outcome: "wrong", note: "It was the day batch." });
  expected.ids.unshift(...ids.reverse());
  while ((await (await call("jobs")).json()).counts.length > 0) await sleep(100);
  // The inbox is filled when it is first read.
  await call("inbox");
}
await withApp([], addTeamWork, true);

const patterns = join(scratch, "patterns");
mkdirSync(patterns);
writeFileSync(
  join(patterns, "fixture-only.yaml"),
  JSON.stringify({
    id: "fixture-only",
    role: "noise",
    title: "A pattern that changes the catalog's version",
    explanation: "It matches nothing that is stored.",
    match: ["only for the store fixture"],
    examples: { match: ["only for the store fixture"], miss: ["another line"] },
  }),
);
await withApp([patterns], async (call, db) => {
  await call(`diagnoses/${expected.ids.at(-2)}/revisions`, { method: "POST" });
  for (const id of expected.ids) {
    const { items } = await (await call(`diagnoses/${id}/revisions`)).json();
    for (const path of [id, ...items.map(({ revision }) => `${id}?revision=${revision}`), `${id}/revisions`]) {
      expected.answers[`diagnoses/${path}`] = await (await call(`diagnoses/${path}`)).json();
    }
    for (const index of expected.answers[`diagnoses/${id}`].inputs.keys()) {
      expected.answers[`diagnoses/${id}/files/${index}`] = await (await call(`diagnoses/${id}/files/${index}`)).text();
    }
  }
  for (const path of ["team-patterns", "team-patterns/ledger-lease-held", "feedback"]) {
    expected.answers[path] = await (await call(path)).json();
  }
  const key = await addKey(db, "1", "submit");
  const headers = { authorization: `Bearer ${key}`, prefer: "respond-async", "idempotency-key": "fixture" };
  const body = sample("crash-loop.log");
  const { id, deleteToken } = await (await call("diagnoses", { method: "POST", headers, body })).json();
  expected.pending = { id, deleteTokenHash: sha256(deleteToken), key, body };
});

execFileSync(process.execPath, ["dist/rootline.js", "export", join(target, "backup.tar.gz")], {
  env,
  stdio: "inherit",
});
const tar = execFileSync("tar", ["-c", "-C", env.ROOTLINE_DATA_DIR, "database", "blobs"], { maxBuffer: 2 ** 30 });
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(join(target, "data-folder.tar.br"), brotliCompressSync(tar, { params }));
writeFileSync(join(target, "expected.json"), `${JSON.stringify(expected, null, 1)}\n`);
rmSync(scratch, { recursive: true });
