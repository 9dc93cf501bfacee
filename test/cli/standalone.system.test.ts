// The one-file build, alone in a folder outside the checkout, under a name with no extension.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.ts";
import { packageVersion } from "../../src/core/version.ts";
import { node } from "../collect/objects.ts";
import { machine } from "../collect/support.ts";
import { outputOf, rootline, run } from "../support/command.ts";
import { useFolders } from "../support/folders.ts";

const newFolder = useFolders();
const cwd = newFolder();
copyFileSync(packagePath("dist", "rootline.mjs"), join(cwd, "rootline"));
const output = (args, options = {}) => outputOf(process.execPath, ["rootline", ...args], { cwd, ...options });
const diagnose = async (...args) => JSON.parse(await output(["diagnose", "--format=json", ...args]));
const BUNDLE = packagePath("lab", "recordings", "swap-broken.tar.gz");

test("knows its version, and carries its packages' licences", async () => {
  expect(await output(["--version"])).toBe(`${packageVersion()}\n`);
  expect(readFileSync(join(cwd, "rootline"), "utf8")).toMatch(/^\/\/ commander \S+\n\/\/ \n\/\/ .*MIT/m);
});

test("gives the full install's diagnosis", async () => {
  expect(await output(["diagnose", BUNDLE])).toBe((await rootline(["diagnose", BUNDLE])).stdout);
});

test.each(["xz", "zstd", "bzip2"])("reads a bundle that is compressed with %s", async (program) => {
  writeFileSync(join(cwd, program), execFileSync(program, ["-c"], { input: gunzipSync(readFileSync(BUNDLE)) }));
  expect((await diagnose(program)).causes[0].id).toBe("kubelet-swap-enabled");
});

test("reads a file that is large enough for a second thread, to a last line that is long enough for RE2", async () => {
  const calm = "Mar 02 10:15:41 node-1 kubelet[812]: I0302 10:15:41.000001 812 kubelet.go:1] SyncLoop (PLEG)\n";
  const last =
    "Mar 02 10:15:42 node-1 kubelet[812]: Error: failed to run Kubelet: running with swap on is not supported";
  writeFileSync(join(cwd, "large.log"), `${calm.repeat(500_000)}${last}${" more".repeat(1500)}\n`);
  // The reader goes on without a thread that fails, so the failure is made to show.
  const watch = `process.on("worker", (worker) => worker.on("error", () => process.exit(9)))`;
  const args = ["--import", `data:text/javascript,${watch}`, "rootline", "diagnose", "--format=json", "large.log"];
  const { causes } = JSON.parse(await outputOf(process.execPath, args, { cwd }));
  expect(causes).toMatchObject([{ id: "kubelet-swap-enabled", evidence: [{ line: 500_001 }] }]);
});

test("collects, and reads what it collected", async () => {
  const { env } = machine(newFolder(), { objects: [node("node-1")] });
  await output(["collect", "--output", "cluster.tar.gz"], { env });
  expect((await diagnose("cluster.tar.gz")).checked).toEqual([{ kind: "node", total: 1, failing: 0 }]);
});

test.each(["serve", "keys list", "patterns lint"])("says that `%s` needs the full install", async (command) => {
  expect(await run(process.execPath, ["rootline", ...command.split(" ")], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^rootline: This command needs the full install.*\n$/),
  });
});
