// What earlier versions wrote must keep opening, and a damaged backup must change nothing.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { describe, expect, test } from "vitest";
import { runRootline } from "../support/command.ts";
import { expectFixture, FIXTURES } from "../support/fixture-store.ts";
import { filesHolding, filesUnder, useFolders } from "../support/folders.ts";
import { useServers } from "../support/server.ts";

const newFolder = useFolders();
const start = useServers();

async function fromTheFuture() {
  const tar = pack();
  tar.entry({ name: "rootline.json" }, JSON.stringify({ format: 1, version: "99.0.0", migrations: 9999 }));
  tar.finalize();
  return gzipSync(await buffer(tar));
}

async function expectDamageRefused(fixture, settings) {
  const whole = readFileSync(fixture.backup);
  const tar = gunzipSync(whole);
  const wrongChecksum = Buffer.from(whole);
  wrongChecksum[whole.length - 6] ^= 1;
  const copies = [
    [whole.subarray(0, whole.length / 2), "not a whole Rootline backup"],
    [gzipSync(tar.subarray(0, tar.indexOf("end.json"))), "it ends early"],
    [wrongChecksum, "incorrect data check"],
    [await fromTheFuture(), "from a newer Rootline (99.0.0)"],
  ];
  for (const [bytes, reason] of copies) {
    const path = join(newFolder(), "damaged");
    writeFileSync(path, bytes);
    await expect(runRootline(["import", path], settings)).rejects.toThrow(reason);
  }
}

describe.each(FIXTURES)("from version $version", (fixture) => {
  test("the data folder opens", async () => {
    const settings = { ...fixture.settings, ROOTLINE_DATA_DIR: fixture.unpack(newFolder()) };
    const server = await start(settings);
    await expectFixture(fixture, server);
    const backup = join(newFolder(), "backup.tar.gz");
    await expect(runRootline(["export", backup], settings)).rejects.toThrow("Another Rootline process");

    await server.stop();
    for (const secret of fixture.expected.missed ?? [])
      expect(filesHolding(settings.ROOTLINE_DATA_DIR, secret)).toEqual([]);
    rmSync(filesUnder(join(settings.ROOTLINE_DATA_DIR, "blobs"))[0]);
    await expect(runRootline(["export", backup], settings)).rejects.toThrow("is not in the blob store");
    expect(filesUnder(join(backup, ".."))).toEqual([]);
  });

  test("a result opens as it was, and gains problems when it is diagnosed again", async () => {
    const { url } = await start({ ...fixture.settings, ROOTLINE_DATA_DIR: fixture.unpack(newFolder()) });
    const { key, ids } = fixture.expected;
    const call = (path, method = "GET") => fetch(url + path, { method, headers: { authorization: `Bearer ${key}` } });
    const path = `/api/v1/diagnoses/${ids.at(-1)}`;
    const old = await (await call(path)).json();
    expect(old).not.toHaveProperty("problems");
    for (const page of [`/d/${old.id}`, `/d/${old.id}/markdown`, "/history"]) {
      expect(await (await call(page)).text(), page).toContain(old.causes[0].title.split(/[`'"]/)[0]);
    }
    expect((await call("/inbox")).status).toBe(200);

    const fresh = await (await call(`${path}/revisions`, "POST")).json();
    expect(fresh.problems.flatMap(({ causes }) => causes)).toContain(0);
    expect((await (await call(`${path}/revisions`)).json()).items).toMatchObject([
      { problemCount: fresh.problems.length },
      { problemCount: null },
    ]);
    expect(await (await call(`${path}?revision=1`)).json()).toEqual(old);
  });

  test("the backup imports, after damaged copies of it were refused, and only once", { timeout: 300_000 }, async () => {
    const settings = { ...fixture.settings, ROOTLINE_DATA_DIR: newFolder() };
    // Damage is found in the same way whichever version wrote the backup, and each attempt starts a database.
    if (fixture === FIXTURES[0]) await expectDamageRefused(fixture, settings);
    expect((await runRootline(["import", fixture.backup], settings)).stderr).toMatch(/^Imported \d+ diagnoses/);
    await expect(runRootline(["import", fixture.backup], settings)).rejects.toThrow("The store already holds");
    await expectFixture(fixture, await start(settings));
  });
});

test("export refuses a folder that holds no store, and a name that is taken", async () => {
  const exportTo = (path, dataDir) => runRootline(["export", path], { ROOTLINE_DATA_DIR: dataDir });
  await expect(exportTo(join(newFolder(), "backup"), newFolder())).rejects.toThrow("There is no store");
  await expect(exportTo(newFolder(), FIXTURES[0].unpack(newFolder()))).rejects.toThrow("exists already");
});
