// Installs the package as a user would, in folders outside the checkout. It needs the npm registry, or npm's cache.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/core/paths.ts";
import { node } from "../collect/objects.ts";
import { machine } from "../collect/support.ts";
import { startGitHub } from "../integrations/github-stand-in.ts";
import { outputOf } from "../support/command.ts";
import { useFolders } from "../support/folders.ts";
import { useServers } from "../support/server.ts";
import { findProgram } from "./programs.ts";

const newFolder = useFolders();
const start = useServers();
const INSTALL_MS = 600_000;
const LOG = readFileSync(packagePath("web", "samples", "image-pull.log"), "utf8");
const npm = (cwd, ...args) => outputOf("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], { cwd });

/** The working tree as a new repository. Packing in the checkout would rebuild dist/ under the other tests. */
async function snapshot() {
  const folder = newFolder();
  const listed = await outputOf("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: packagePath(),
  });
  for (const name of listed.split("\0")) {
    if (name && existsSync(packagePath(name))) cpSync(packagePath(name), join(folder, name));
  }
  const config = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((one) => [
    "-c",
    one,
  ]);
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]]) {
    await outputOf("git", [...config, ...args], { cwd: folder });
  }
  return folder;
}

async function tarballOf(source) {
  symlinkSync(packagePath("node_modules"), join(source, "node_modules"));
  // With a build that is newer than the sources, packing makes none. The installs from git test the building.
  cpSync(packagePath("dist"), join(source, "dist"), { recursive: true });
  return join(source, (await npm(source, "pack")).trim().split("\n").at(-1));
}

/** Starts the server from the installed command. The shell ignores the checkout's command that follows. */
const serve = (bin, cwd) => start({}, [], ["sh", "-c", 'cd "$1" && exec "$0" serve', bin, cwd]);

const CONSUMER = `
import { type Diagnosis, diagnose, renderMarkdown } from "rootline";
import { ApiError, createClient } from "rootline/client";

const local: Diagnosis = await diagnose({ path: "pod.log" });
const client = createClient({ url: process.argv[2] ?? "" });
const stored = await client.submit({ path: "pod.log" });
const status = await client.get("absent").catch((error) => error instanceof ApiError && error.status);
// @ts-expect-error The verdicts are a union, not \`any\`.
if (stored.verdict === "broken") throw new Error();
// @ts-expect-error Nor are the methods' answers \`any\`.
(await client.jobs.list()).absent;
console.log(JSON.stringify([local.verdict, stored.verdict, status, renderMarkdown(local).length > 0]));
`;

describe.each([
  // Our lockfile and `overrides` do not reach this install, which must still suit this Node.
  ["the tarball", tarballOf, ["--engine-strict"]],
  ["a git URL", (source) => `git+${pathToFileURL(source)}`, []],
])("installed from %s", (_, specOf, flags) => {
  const cwd = newFolder();
  const bin = join(cwd, "node_modules", ".bin", "rootline");
  const rootline = (...args) => outputOf(bin, args, { cwd });
  let server: Awaited<ReturnType<typeof start>>;

  beforeAll(async () => {
    const source = await snapshot();
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
    writeFileSync(join(cwd, "pod.log"), LOG);
    await npm(cwd, "install", await specOf(source), ...flags);
    rmSync(source, { recursive: true });
    server = await serve(bin, cwd);
  }, INSTALL_MS);

  test("diagnoses, and has the pattern files", async () => {
    expect(JSON.parse(await rootline("diagnose", "pod.log", "--format", "json")).verdict).toBe("diagnosed");
    await rootline("patterns", "lint");
  });

  test("has its own Octokit, and that package's licence", async () => {
    const github = await startGitHub();
    onTestFinished(github.close);
    github.open({ text: LOG, repository: "acme/survey" });
    const args = ["github", "report", "acme/survey", "--format", "json"];
    expect(await outputOf(bin, args, { cwd, env: github.env })).toContain('"diagnosed"');
    const licences = readFileSync(join(cwd, "node_modules", "rootline", "dist", "LICENCES.txt"), "utf8");
    expect(licences).toMatch(/^@octokit\/core \S+\n\n.*MIT/m);
  });

  test("serves the pages, their assets and the samples, and takes commands", async () => {
    const result = await fetch(`${server.url}/samples/image-pull.log`, { method: "POST" });
    const page = await result.text();
    expect(page).toContain("Root cause");
    const assets = [...page.matchAll(/"(\/static\/[^"]+)"/g)].map(([, path]) => path);
    expect(assets).toContain("/static/style.css");
    for (const path of assets) expect((await fetch(server.url + path)).status, path).toBe(200);
    expect(await rootline("diagnose", "pod.log", "--server", server.url)).toContain(`Link: ${server.url}/d/`);
    expect(await rootline("keys", "create", "ci")).toMatch(/^rl_\w+\n$/);
  });

  test("a strict TypeScript program compiles against the declarations, and runs", async () => {
    writeFileSync(join(cwd, "use.ts"), CONSUMER);
    const options = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
    const typeRoots = ["--typeRoots", packagePath("node_modules", "@types")];
    await outputOf(packagePath("node_modules", ".bin", "tsc"), [...options, ...typeRoots, "use.ts"], { cwd });
    const printed = await outputOf(process.execPath, ["use.js", server.url], { cwd });
    expect(JSON.parse(printed)).toEqual(["diagnosed", "diagnosed", 404, true]);
  });
});

describe("installed globally from a git URL", () => {
  const [prefix, cwd] = [newFolder(), newFolder()];
  const bin = join(prefix, "bin");

  beforeAll(async () => {
    const source = await snapshot();
    await npm(cwd, "install", "--global", "--prefix", prefix, `git+${pathToFileURL(source)}`);
    rmSync(source, { recursive: true });
  }, INSTALL_MS);

  test("`rootline` is on the path, and so is the plugin where kubectl looks for it", async () => {
    const kubectl = findProgram(["kubectl"], "Install it, as .ci/run does.");
    const standIns = machine(newFolder(), { objects: [node("node-1")] }).env;
    const env = { ...standIns, PATH: [bin, standIns.PATH, process.env.PATH].join(delimiter) };
    expect(await outputOf("rootline", ["diagnose"], { cwd, env, input: LOG })).toContain("cause:");
    // The real kubectl finds the plugin, which then finds the stand-in.
    expect(await outputOf(kubectl, ["rootline"], { cwd, env })).toContain("Checked 1 node");
  });

  test("has the server's packages, and the one-file build", async () => {
    const server = await serve(join(bin, "rootline"), cwd);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    expect(existsSync(join(prefix, "lib", "node_modules", "rootline", "dist", "rootline.mjs"))).toBe(true);
  });
});
