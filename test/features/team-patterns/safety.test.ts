import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadCatalog } from "../../../src/catalog/load.ts";
import { RefusedInput } from "../../../src/core/errors.ts";
import { diagnoseFiles, textInput } from "../../../src/diagnose/diagnose.ts";
import { meteredCatalog } from "../../../src/features/team-patterns/metered.ts";
import { createSandbox } from "../../../src/features/team-patterns/sandbox.ts";
import { readPattern } from "../../../src/features/team-patterns/source.ts";
import { teamSetOf } from "../../../src/features/team-patterns/team-catalog.ts";
import { withTeamPatterns } from "../../../src/features/team-patterns/team-diagnoser.ts";
import { DEFAULT_LIMITS } from "../../../src/intake/limits.ts";
import { CRASH_LOG } from "../../support/client.ts";
import { useFolders } from "../../support/folders.ts";
import { ID, leaseLog, yamlOf } from "../../support/inbox.ts";

const newFolder = useFolders();
const base = await loadCatalog();
const set = teamSetOf(base, [readPattern(yamlOf()).file]);

test("a pattern that uses up its time is left out of the rest of that upload, and of no other", async () => {
  let clock = 0;
  const { diagnose } = meteredCatalog(base, set, () => (clock += 3000));
  const slow = new Set();
  const flood = Array.from({ length: 50 }, (_, i) => leaseLog(`s${i}`)).join("");
  const { causes } = await diagnose([textInput(flood, "a"), textInput(CRASH_LOG, "b")], slow);
  expect([...slow]).toEqual([ID]);
  expect(
    causes
      .filter(({ id }) => id === ID)
      .flatMap(({ evidence }) => evidence.map(({ line }) => line))
      .sort(),
  ).toEqual([1, 2]);
  expect(causes.map(({ id }) => id)).toContain((await diagnoseFiles([textInput(CRASH_LOG)], base)).causes[0].id);

  const next = new Set();
  expect((await diagnose([textInput(leaseLog("eu"))], next)).causes[0].id).toBe(ID);
  expect([...next]).toEqual([]);
});

test("conditions that outlast the ranking's time end the diagnosis, and name their pattern", async () => {
  const file = readPattern(
    yamlOf({ requires: [1, 2, 3, 4, 5].map((most) => ({ capture: "shard", is: `s\\d{1,${most}}` })) }),
  ).file;
  let clock = 0;
  const { diagnose } = meteredCatalog(base, teamSetOf(base, [file]), () => (clock += 1500));
  const log = Array.from({ length: 100 }, (_, i) => leaseLog(`s${i}`)).join("");
  await diagnose([textInput(leaseLog("s1"))], new Set());
  await expect(diagnose([textInput(log)], new Set())).rejects.toThrow(`at the pattern ${ID}`);
});

test("a check that outlasts its time is ended, and reported as a problem", async () => {
  const sandbox = createSandbox({ patternDirs: [], limits: DEFAULT_LIMITS, timeoutMs: 1 });
  onTestFinished(sandbox.close);
  const { problems } = await sandbox.check({ yaml: yamlOf(), others: [], lines: [] });
  expect(problems).toEqual([{ message: "the check took more than 0.001 seconds" }]);
});

test("an upload that fails with the team's patterns is diagnosed without them, unless it was refused", async () => {
  const parts = { team: { refresh: async () => ({ set }) }, logger: { error: vi.fn() } };
  const failingWith = (error) =>
    withTeamPatterns(async (job) => (job.team ? Promise.reject(error) : { result: "built-in" }), parts)({ stored: {} });
  expect(await failingWith(new RangeError("broken"))).toEqual({ result: "built-in" });
  await expect(failingWith(new RefusedInput("unreadable", "damaged"))).rejects.toThrow("damaged");
  expect(parts.logger.error).toHaveBeenCalledOnce();
});

test.each([
  ["small", 100, [undefined, set]],
  ["large", 1e8, [set]],
])("a %s upload gets a pattern that another replica has just stored", async (_, bytes, runs) => {
  const team = { current: () => ({ set: teamSetOf(base, []) }), refresh: async () => ({ set }) };
  const diagnoser = vi.fn(async (job) => ({ result: job.team }));
  const job = { bytes, packPath: join(newFolder(), "pack") };
  expect(await withTeamPatterns(diagnoser, { team })(job)).toEqual({ result: set });
  expect(diagnoser.mock.calls.map(([{ team }]) => team)).toEqual(runs);
});
