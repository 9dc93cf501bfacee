// Writing a pattern with the built CLI. Each `patterns test` reads and compiles the whole catalog, which takes seconds.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { rootline } from "../support/command.ts";
import { patternFile } from "../support/diagnose.ts";
import { useFolders } from "../support/folders.ts";

const cwd = useFolders()();
const run = (args) => rootline(args.split(" "), { cwd });

const UNKNOWN = 'Error: starting press 7: flywheel "b2" came off its spindle at full speed\n';
writeFileSync(join(cwd, "unknown.log"), UNKNOWN);

test("a team goes from a failing log to a pattern that diagnoses it", async () => {
  expect((await run("patterns new flywheel-off --dir team --log unknown.log")).status).toBe(0);
  expect((await run("patterns new flywheel-off --dir team")).status).toBe(2);
  expect(await run("diagnose --patterns team unknown.log")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("TODO"),
  });

  const path = join(cwd, "team", "flywheel-off.yaml");
  const { id, match, examples } = parse(readFileSync(path, "utf8"));
  expect(match).toEqual(["came off its spindle at full speed"]);
  writeFileSync(
    path,
    stringify(patternFile({ id, match, examples: { match: examples.match, miss: ["flywheel is on its spindle"] } })),
  );
  expect(await run("patterns test --patterns team flywheel-off")).toMatchObject({
    status: 0,
    stdout: "2 examples run, 0 problems\n",
  });
  expect(JSON.parse((await run("diagnose --format json --patterns team unknown.log")).stdout).causes[0].id).toBe(
    "flywheel-off",
  );
});

test("a draft's log is read within the limits that the environment sets", async () => {
  const env = { ROOTLINE_MAX_UPLOAD_BYTES: "10", ROOTLINE_MAX_UNPACKED_BYTES: "10" };
  writeFileSync(join(cwd, "unknown.log.gz"), gzipSync(UNKNOWN));
  const { status, stderr } = await rootline(["patterns", "new", "too-long", "--log", "unknown.log.gz"], { cwd, env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("limit")]);
});

test("patterns test names the file and the example that fails", async () => {
  mkdirSync(join(cwd, "bad"));
  writeFileSync(join(cwd, "bad", "gear.yaml"), stringify(patternFile({ id: "gear", match: ["gear is missing"] })));
  expect(await run("patterns test --patterns bad gear")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/gear\.yaml: a match example/),
  });
});
