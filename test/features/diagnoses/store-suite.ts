import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { exportStore } from "../../../src/backup/export.ts";
import { createStore } from "../../../src/features/diagnoses/store.ts";
import { diagnoses, files, looseBlobs, revisions } from "../../../src/features/diagnoses/tables.ts";
import { countBySlot, countDiagnoses, listSources } from "../../../src/features/history/queries.ts";
import { readNotes, writeNote } from "../../../src/features/notes/queries.ts";
import { openQueue } from "../../../src/jobs/queue.ts";
import { createFolderBlobStore } from "../../../src/storage/blob-store.ts";
import { newId } from "../../../src/storage/ids.ts";
import { filesUnder } from "../../support/folders.ts";
import { causeOf, resultOf } from "../../support/results.ts";
import { uploadIn } from "./upload.ts";

/** What a store must do on any database. `open` opens the same database each time. */
export function storeSuite(open, newFolder) {
  let database: Awaited<ReturnType<typeof open>>;
  let store: ReturnType<typeof createStore>;
  let blobDir = "";
  let time = 0;

  const storeWith = (overrides = {}) =>
    createStore(database.db, { ...createFolderBlobStore(blobDir), ...overrides }, () => new Date(time));
  const fail = () => Promise.reject(new Error("the blob store is down"));

  const upload = (texts?, fields?) => uploadIn(newFolder(), texts, fields);

  beforeAll(async () => {
    database = await open();
  });
  afterAll(() => database?.close());
  beforeEach(async () => {
    await database.db.delete(diagnoses);
    await database.db.delete(looseBlobs);
    blobDir = newFolder();
    time = Date.UTC(2026, 0, 1, 12, 0, 0, 123);
    store = storeWith();
  });

  test("gives back the result and each file, also after reopening", async () => {
    const result = resultOf({ verdict: "diagnosed", causes: [causeOf()] });
    const created = await store.create(await upload(["a\nb\n", "", "5月\r\nc"], { result }));
    await database.close();
    database = await open();
    store = storeWith();

    const found = await store.get(created.id);
    expect(found).toEqual(created);
    expect(found).toMatchObject({ createdAt: new Date(time), causeId: "disk-full", fileCount: 3, label: "0.log" });
    expect(JSON.stringify(found.result)).toBe(JSON.stringify(result));
    const logs = await Promise.all([0, 1, 2].map((index) => store.openLog(created.id, index)));
    expect(await Promise.all(logs.map((log) => text(log.chunks())))).toEqual(["a\nb\n", "", "5月\r\nc"]);
    expect(logs.map((log) => log.lines)).toEqual([2, 0, 2]);
    expect(await store.openLog(created.id, 3)).toBeUndefined();
  });

  test.each([newId(), "", "\0", "' or 1=1 --"])("knows nothing of the id %j", async (id) => {
    await store.create(await upload());
    expect(await store.get(id)).toBeUndefined();
    expect(await store.openLog(id, 0)).toBeUndefined();
    expect(await store.addRevision(id, resultOf())).toBeUndefined();
    expect(await store.delete(id)).toBe(false);
  });

  test("stores text that PostgreSQL would refuse: NUL and half an emoji", async () => {
    const suspects = [{ file: "0.log", line: 1, count: 1, text: `\0${"x".repeat(299)}😀 \\u0000 \ud83d` }];
    const { id } = await store.create(await upload(["x"], { result: resultOf({ verdict: "unexplained", suspects }) }));
    expect((await store.get(id)).result.suspects[0].text).toBe(`${"x".repeat(299)}😀 \\u0000 \ufffd`);
    expect((await store.list({ limit: 1 })).items[0].headline).toBe(`${"x".repeat(299)}\ufffd`);
  });

  test("keeps earlier results as revisions, and numbers simultaneous ones apart", async () => {
    const { id } = await store.create(await upload());
    const better = resultOf({ verdict: "diagnosed", causes: [causeOf()] });
    expect((await Promise.all([store.addRevision(id, better), store.addRevision(id, better)])).sort()).toEqual([2, 3]);
    expect(await store.get(id)).toMatchObject({ revision: 3, result: better });
    expect(await store.get(id, 1)).toMatchObject({ revision: 1, verdict: "no-failure", result: resultOf() });
    expect((await store.list({ limit: 5, verdict: "diagnosed" })).items).toMatchObject([{ id, causeId: "disk-full" }]);
  });

  test("pages newest first with no gap or repeat, also among rows of one millisecond", async () => {
    const created = [];
    for (const step of [0, 0, 0, 1, 0, 1]) {
      time += step;
      created.push(await store.create(await upload()));
    }
    const pages = [await store.list({ limit: 2 })];
    while (pages.at(-1).next) pages.push(await store.list({ limit: 2, after: pages.at(-1).next }));
    const items = pages.flatMap((page) => page.items);
    expect(pages).toHaveLength(3);
    expect(items.map(({ id }) => id).sort()).toEqual(created.map(({ id }) => id).sort());
    expect(items.map(({ createdAt }) => time - createdAt.getTime())).toEqual([0, 1, 1, 2, 2, 2]);
    expect((await store.list({ limit: 9, verdict: "unexplained" })).items).toEqual([]);
  });

  test("stores an archive of 20,000 members", async () => {
    const members = Array.from({ length: 20_000 }, (_, i) => ({ name: `${i}.log`, bytes: 0, lines: 0, blocks: [] }));
    const { id } = await store.create(await upload([], { files: members }));
    expect((await store.openLog(id, 19_999)).name).toBe("19999.log");
  });

  test("deletes the rows and the blob, once, and nothing else", async () => {
    const [gone, kept] = [await store.create(await upload()), await store.create(await upload(["kept"]))];
    expect((await Promise.all([store.delete(gone.id), store.delete(gone.id)])).sort()).toEqual([false, true]);
    expect(await store.get(gone.id)).toBeUndefined();
    expect(filesUnder(blobDir)).toHaveLength(1);
    for (const table of [files, revisions]) expect(await database.db.$count(table)).toBe(1);
    expect(await text((await store.openLog(kept.id, 0)).chunks())).toBe("kept");
  });

  test("shows nothing of an upload whose blob could not be stored", async () => {
    await expect(storeWith({ put: fail }).create(await upload())).rejects.toThrow("down");
    expect((await store.list({ limit: 5 })).items).toEqual([]);
  });

  test("rolls back a failed upload without harming those beside it, and later sweeps its blob", async () => {
    const bad = await upload();
    bad.files[0].lines = null;
    const uploads = [await upload(), bad, await upload()];
    const outcomes = await Promise.allSettled(uploads.map((each) => store.create(each)));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect((await store.list({ limit: 5 })).items).toHaveLength(2);

    await store.sweep();
    expect(filesUnder(blobDir)).toHaveLength(3);
    time += 2 * 60 * 60 * 1000;
    await store.sweep();
    expect(filesUnder(blobDir)).toHaveLength(2);
  });

  test("refuses a blob that took so long that a sweep may have had it", async () => {
    const slow = async (key, path) => {
      await createFolderBlobStore(blobDir).put(key, path);
      time += 50 * 60 * 1000;
    };
    await expect(storeWith({ put: slow }).create(await upload())).rejects.toThrow("abandoned");
    expect(await database.db.$count(diagnoses)).toBe(0);
  });

  test("of uploads that share a commit, refuses only the one whose blob a sweep has had", async () => {
    const uploads = await Promise.all(["a", "b", "c", "d"].map((content) => upload([content])));
    const blobs = createFolderBlobStore(blobDir);
    const waiting = [];
    const together = storeWith({
      async put(key, path) {
        await blobs.put(key, path);
        if (path === uploads[2].packPath) await database.db.delete(looseBlobs).where(eq(looseBlobs.key, key));
        await new Promise((resolve) => {
          if (waiting.push(resolve) === uploads.length) for (const go of waiting) go();
        });
      },
    });
    const read = async ({ id }) => text((await store.openLog(id, 0)).chunks());
    const outcomes = await Promise.all(uploads.map((each) => together.create(each).then(read, String)));
    expect(outcomes).toEqual(["a", "b", expect.stringContaining("abandoned"), "d"]);
    const counts = [diagnoses, revisions, files, looseBlobs].map((table) => database.db.$count(table));
    expect(await Promise.all(counts)).toEqual([3, 3, 3, 0]);
  });

  test("expires only what is older, and then sweeps its blobs", async () => {
    for (const _ of [1, 2, 3]) await store.create(await upload());
    const before = new Date(++time);
    const kept = await store.create(await upload(["kept"]));
    expect([await store.expire(before, 2), await store.expire(before, 2), await store.expire(before, 2)]).toEqual([
      2, 1, 0,
    ]);
    await store.sweep();
    expect(filesUnder(blobDir)).toHaveLength(1);
    expect(await text((await store.openLog(kept.id, 0)).chunks())).toBe("kept");
  });

  test("adds a revision on top of a given one only once", async () => {
    const { id } = await store.create(await upload(["x"], { isPending: true }));
    expect([await store.get(id), (await store.list({ limit: 5 })).items]).toEqual([undefined, []]);
    const added = await Promise.all([1, 2].map(() => store.addRevision(id, resultOf(), { after: 0 })));
    expect(added.sort()).toEqual([1, undefined]);
    expect(await database.db.$count(revisions)).toBe(1);
  });

  test("adds files only on top of the revision that they were diagnosed with", async () => {
    const { id } = await store.create(await upload());
    const inputs = ["a", "b"].map((file) => ({ file, formats: [], lines: 1 }));
    const add = async (content) => store.addFiles(id, await upload([content], { result: resultOf({ inputs }) }), 1);
    expect([await add("two\n"), await add("late\n")]).toEqual([2, undefined]);
    expect(await store.get(id)).toMatchObject({ revision: 2, fileCount: 2, secretsMasked: 4 });
    expect(await text((await store.openLog(id, 1)).chunks())).toBe("two\n");
    expect(filesUnder(blobDir)).toHaveLength(2);
  });

  test("replaces files and results under the same id, and keeps no blob of the earlier ones", async () => {
    const { id } = await store.create(await upload(["one\n", "two\n"]));
    const result = resultOf({ verdict: "diagnosed", causes: [causeOf()] });
    expect(await store.replaceFiles(id, await upload(["new\n"], { result, secretsMasked: 1 }))).toBe(2);
    expect(await store.replaceFiles(newId(), await upload())).toBeUndefined();
    expect(await store.get(id)).toMatchObject({ revision: 2, fileCount: 1, secretsMasked: 1, causeId: "disk-full" });
    expect([await store.get(id, 1), await store.openLog(id, 1)]).toEqual([undefined, undefined]);
    expect(await text((await store.openLog(id, 0)).chunks())).toBe("new\n");
    expect(filesUnder(blobDir)).toHaveLength(1);

    expect(await storeWith({ delete: fail }).replaceFiles(id, await upload([]))).toBe(3);
    await store.sweep();
    expect(filesUnder(blobDir)).toEqual([]);
  });

  test("an export that misses a blob leaves out a deleted diagnosis, and fails for one that lives on", async () => {
    await openQueue(database.db, []);
    const blobs = createFolderBlobStore(blobDir);
    async function exportWhile(change) {
      const { id } = await store.create(await upload());
      const [{ blobKey }] = await database.db.select().from(files);
      await blobs.delete(blobKey);
      // The embedded database has one connection, so the change lands just after the export's snapshot ends.
      const db = Object.assign(Object.create(database.db), {
        transaction: (...given) => database.db.transaction(...given).then(() => change(id)),
      });
      return { id, totals: await exportStore({ db, blobs, tempDir: newFolder() }, new PassThrough().resume()) };
    }
    const { id, totals } = await exportWhile((id) => store.delete(id));
    expect(totals.deleted).toEqual([id]);
    await expect(exportWhile(async (id) => store.replaceFiles(id, await upload()))).rejects.toThrow(
      "not in the blob store",
    );
  });

  test("counts causes by day, and keeps their notes", async () => {
    const since = new Date(Date.UTC(2026, 0, 1));
    for (const days of [0, 2, 0]) {
      time += days * 86_400_000;
      await store.create(await upload(["a"], { result: resultOf({ verdict: "diagnosed", causes: [causeOf()] }) }));
    }
    const starts = [0, 1, 2].map((days) => new Date(+since + days * 86_400_000));
    const slots = await countBySlot(database.db, { since }, starts);
    expect(Object.fromEntries(slots.map(({ slot, count }) => [slot, count]))).toEqual({ 0: 1, 2: 2 });
    expect([
      await countDiagnoses(database.db, { cause: "disk-full" }),
      await listSources(database.db, { since }),
    ]).toEqual([3, ["api"]]);

    for (const note of [{ note: "old" }, { owner: "a\0b" }]) await writeNote(database.db, "disk-full", note);
    expect(await readNotes(database.db, ["disk-full", "other"])).toEqual(new Map([["disk-full", { owner: "ab" }]]));
  });

  test("finishes an interrupted delete at the next sweep", async () => {
    const { id } = await store.create(await upload());
    expect(await storeWith({ delete: fail }).delete(id)).toBe(true);
    expect(filesUnder(blobDir)).toHaveLength(1);
    expect(await store.get(id)).toBeUndefined();
    await store.sweep();
    expect(filesUnder(blobDir)).toEqual([]);
    expect(await database.db.$count(looseBlobs)).toBe(0);
  });
}
