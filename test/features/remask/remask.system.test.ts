import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createInbox } from "../../../src/features/inbox/inbox.ts";
import { teamPatterns } from "../../../src/features/team-patterns/tables.ts";
import { rawQuery } from "../../../src/storage/database.ts";
import { openEmbedded } from "../../../src/storage/embedded/embedded.ts";
import { clientOf } from "../../support/client.ts";
import { filesHolding, filesUnder, useFolders } from "../../support/folders.ts";
import { ID, leaseLog, yamlOf } from "../../support/inbox.ts";
import { useServers } from "../../support/server.ts";
import { until } from "../../support/wait.ts";
import { uploadIn } from "../diagnoses/upload.ts";
import { logWith, MASK, nameWith, plantOutdated, resultWith, SECRET } from "./outdated.ts";

const newFolder = useFolders();
const start = useServers();

/** The secret is in an example of each form. The fix only looks as if it held one. */
function patternWith(value) {
  const line = `${leaseLog("eu").trim()} password=${value}`;
  const examples = { match: [line, { log: `calm\n${line}\n` }], miss: [`released password=${value}`] };
  return { examples, fixes: [{ text: "Release it.", command: "ledgerctl release --password=Choose-1-new" }] };
}

test("what older rules missed is masked wherever it is stored, and nothing else changes", async () => {
  const dataDir = newFolder();
  const env = { ROOTLINE_DATA_DIR: dataDir };
  const { leaky, clean } = await plantOutdated(env, newFolder, async (store, db) => {
    // More than a page of the job's.
    for (let count = 0; count < 200; count++) await store.create(await uploadIn(newFolder(), [""]));
    await createInbox(db).list({ limit: 1, asAdmin: true });
    const row = { id: ID, enabled: true, version: 1, updatedAt: new Date(0), updatedBy: "ops" };
    await db.insert(teamPatterns).values({ ...row, yaml: `# Ours\n${yamlOf(patternWith(SECRET))}` });
  });
  const [cleanBlob] = filesHolding(join(dataDir, "blobs"), MASK);
  expect(filesHolding(join(dataDir, "database"), SECRET)).not.toEqual([]);

  const server = await start(env);
  const client = clientOf(server);
  await client.idle();
  expect([await client.text(leaky), await client.text(leaky, 1)]).toEqual([logWith(MASK), "nothing here\n"]);
  expect(await client.get(`diagnoses/${leaky}`)).toMatchObject({ ...resultWith(MASK, "second"), secretsMasked: 3 });
  expect(await client.get(`diagnoses/${leaky}?revision=1`)).toMatchObject(resultWith(MASK, "first"));
  expect(await client.revisions(leaky)).toEqual([2, 1]);
  expect((await client.get("diagnoses?verdict=unexplained")).items).toMatchObject([
    { label: nameWith(MASK), headline: `value: ${MASK}` },
  ]);
  expect((await client.get("inbox")).items).toMatchObject([{ uploads: [{ line: `value: ${MASK}` }] }]);
  expect((await client.get("feedback")).items).toMatchObject([
    { note: `It was password=${MASK}`, createdAt: new Date(0).toISOString() },
  ]);
  const pattern = await client.get(`team-patterns/${ID}`);
  expect(pattern).toMatchObject({ yaml: expect.stringMatching(/^# Ours\n/), version: 1, updatedBy: "ops" });
  expect(parse(pattern.yaml)).toEqual(parse(yamlOf(patternWith(MASK))));
  expect(await client.get(`diagnoses/${clean}`)).toMatchObject({ revision: 1, secretsMasked: 2 });
  expect(filesUnder(join(dataDir, "blobs"))).toEqual(expect.arrayContaining([cleanBlob]));
  await server.stop();

  expect(filesHolding(dataDir, SECRET)).toEqual([]);
  const { db, close } = await openEmbedded(join(dataDir, "database"));
  expect(await rawQuery(db, "select id from diagnoses where masked_with = 1")).toEqual([]);
  expect(await rawQuery(db, "select runbook_url, owner from pattern_notes")).toEqual([
    { runbook_url: `https://example.com/?token=${MASK}`, owner: "Storage" },
  ]);
  await close();
}, 300_000);

test("a diagnosis whose log is lost does not hold up the others", async () => {
  const env = { ROOTLINE_DATA_DIR: newFolder() };
  const { leaky } = await plantOutdated(env, newFolder);
  rmSync(filesHolding(join(env.ROOTLINE_DATA_DIR, "blobs"), MASK)[0]);
  const server = await start(env);
  await until(() => server.output().includes("a job failed"));
  await until(async () => (await clientOf(server).text(leaky)) === logWith(MASK));
  expect((await clientOf(server).get(`diagnoses/${leaky}`)).revision).toBe(2);
});
