// The commands and the server, given the former id of a merged pattern.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { writeNote } from "../../src/features/notes/queries.ts";
import { teamPatterns } from "../../src/features/team-patterns/tables.ts";
import { readSettings } from "../../src/server/settings.ts";
import { openStorage } from "../../src/storage/open-storage.ts";
import { rootline } from "../support/command.ts";
import { patternFile } from "../support/diagnose.ts";
import { FIXTURES } from "../support/fixture-store.ts";
import { useFolders } from "../support/folders.ts";
import { useServers } from "../support/server.ts";

const newFolder = useFolders();
const start = useServers();

function folderOf(...patterns) {
  const folder = newFolder();
  for (const fields of patterns) writeFileSync(join(folder, `${fields.id}.yaml`), stringify(patternFile(fields)));
  return folder;
}

const gear = { id: "gear", formerIds: ["cog"], match: ["gear is missing", "cog (?<cog>\\w+) is missing"] };

test("the commands take a former id", async () => {
  const input = "Error: gear is missing\n";
  const examples = { match: [input], miss: ["Error: gear is there"] };
  const withGear = (...args) => rootline([...args, "--patterns", folderOf({ ...gear, examples })], { input });
  expect((await withGear("diagnose", "--fail-on-cause")).status).toBe(1);
  expect((await withGear("diagnose", "--fail-on-cause", "--ignore", "cog")).status).toBe(0);
  expect((await withGear("patterns", "show", "cog")).stdout).toContain("gear: cause");
  expect((await withGear("patterns", "test", "cog")).stdout).toBe("2 examples run, 0 problems\n");
});

test("what version 1 stored under a former id counts for the merged pattern", async () => {
  const [old, merged] = ["ledger-lease-held", "lease-held"];
  const fixture = FIXTURES.find(({ version }) => version === "0.1.0-team");
  const folder = folderOf({ id: merged, formerIds: [old], match: ["still holds its lease", "the lease is taken"] });
  const settings = { ...fixture.settings, ROOTLINE_DATA_DIR: fixture.unpack(newFolder()) };
  // Without the team's own pattern of that id, the store is as if the catalog had had it.
  const { db, close } = await openStorage(readSettings(settings));
  await db.delete(teamPatterns);
  await writeNote(db, merged, { owner: "Platform", runbookUrl: "https://example.com/lease" });
  await close();
  const { url } = await start(settings, ["--patterns", folder]);
  const headers = { authorization: `Bearer ${fixture.expected.key}`, "content-type": "application/json" };
  const call = (path, method = "GET", body?) => fetch(url + path, { method, headers, body: JSON.stringify(body) });
  const api = async (...[path, ...rest]) => (await call(`/api/v1/${path}`, ...rest)).json();
  const submit = (text) => api("diagnoses", "POST", { text: `Error: ${text}` });

  const fresh = await submit("the lease is taken");
  const team = { owner: "Platform, Payments", note: expect.stringMatching(/^Sign in.*example\.com\/\?token/s) };
  expect(fresh.causes).toMatchObject([{ id: merged, team }]);
  const [{ diagnosisId, answer }] = (await api(`feedback?pattern=${merged}`)).items;
  expect(answer).toBe(old);
  expect((await api(`diagnoses/${diagnosisId}`)).causes).toMatchObject([{ id: old, team }]);
  expect(await (await call(`/d/${diagnosisId}`)).text()).toContain(`href="/patterns/${old}"`);
  expect(await (await call(`/patterns/${old}`)).text()).toContain("It was the day batch.");
  expect((await api(`diagnoses/${fresh.id}/earlier`)).count).toBe(1);
  expect((await api(`trends?cause=${old}&since=2026-12-01`)).causes).toMatchObject([{ id: merged, total: 2 }]);
  for (const id of [old, merged]) {
    expect(await api(`patterns/${id}`)).toMatchObject({ id: merged, formerIds: [old], team, seen: 2 });
    expect((await api(`diagnoses?cause=${id}`)).items.map((item) => item.id)).toEqual([fresh.id, diagnosisId]);
  }

  await call(`/api/v1/patterns/${old}/note`, "PUT", { owner: "Ledger" });
  expect((await api(`patterns/${merged}`)).team).toEqual({ owner: "Ledger" });
});
