import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { createStore } from "../../../src/features/diagnoses/store.ts";
import { diagnoses } from "../../../src/features/diagnoses/tables.ts";
import { inboxEntries } from "../../../src/features/inbox/tables.ts";
import { createFolderBlobStore } from "../../../src/storage/blob-store.ts";
import { diagnosis, mixed, PANIC, panicking, problem } from "../../report/fixtures.ts";
import { useApp } from "../../support/app.ts";
import { json } from "../../support/inbox.ts";
import { FAKE_TOKEN, LINE_WITH_SECRET } from "../../support/results.ts";
import { bearer, CLOSED, newKey, postForm } from "../access/support.ts";

const { appWith, dataDir, request, submit, post, text } = useApp();
const get = async (path) => (await request(`/api/v1/${path}`)).json();
const say = (id, opinion) => request(`/api/v1/diagnoses/${id}/feedback`, json("POST", opinion));
const tallies = async () => (await get("inbox")).items.map(({ template, count, wrong }) => [template, count, wrong]);
beforeEach(async () => void (await (await appWith({})).db.delete(diagnoses)));

test("uploads are grouped by template, the most frequent first, a page at a time", async () => {
  for (const line of ['ERROR shard "eu" stuck', 'ERROR shard "us" stuck', "ERROR rare", "FATAL known", "fine"]) {
    await submit(line);
  }
  expect(await tallies()).toEqual([
    ["ERROR shard ‹…› stuck", 2, 0],
    ["ERROR rare", 1, 0],
  ]);
  const first = await get("inbox?limit=1");
  expect(first).toMatchObject({ nextOffset: 1, complete: true });
  expect(await get("inbox?limit=1&offset=1")).toMatchObject({ items: [{ template: "ERROR rare" }], nextOffset: null });

  const group = await get(`inbox/${first.items[0].id}`);
  expect(group.uploads.map(({ line }) => line).sort()).toEqual(['ERROR shard "eu" stuck', 'ERROR shard "us" stuck']);
  expect(group.draft).toContain(group.uploads[0].line);
  await request(`/api/v1/diagnoses/${group.uploads[0].id}`, { method: "DELETE" });
  expect((await get(`inbox/${group.id}`)).count).toBe(1);
});

test("each unexplained problem has its group, also beside a cause, until a later result explains it", async () => {
  const { db } = await appWith({});
  const store = createStore(db, createFolderBlobStore(join(dataDir, "blobs")));
  const silent = ["shop/api", "shop/web"].map((path) => problem(path));
  const [one, two] = [await submit("one"), await submit("two")];
  await store.addRevision(one.id, { ...mixed, problems: [...mixed.problems, ...silent] });
  await store.addRevision(two.id, diagnosis({ verdict: "unexplained", causes: [], problems: [panicking] }));
  const both = [
    [PANIC.text, 2, 0],
    ["Deployment ‹…› has ‹…› of ‹…› replicas available", 1, 0],
  ];
  expect(await tallies()).toEqual(both);
  expect((await get(`inbox/${(await get("inbox")).items[1].id}`)).draft).not.toContain("wrong-cpu");
  expect((await get("diagnoses")).items).toMatchObject([
    { headline: `${panicking.summary}: ${PANIC.text}`, problemCount: 1, unexplainedCount: 1 },
    { causeId: "wrong-cpu", problemCount: 6, unexplainedCount: 3 },
  ]);
  expect(await text("/history")).toContain("6 problems, 3 unexplained");

  await request(`/api/v1/inbox/${(await get("inbox")).items[1].id}`, { method: "DELETE" });
  await say(one.id, { outcome: "wrong" });
  expect(await tallies()).toEqual([both[0], [expect.stringContaining("Exec format error"), 1, 1]]);
  await say(one.id, { outcome: "fixed" });
  await store.addRevision(one.id, { ...mixed, problems: [...mixed.problems.slice(0, 3), ...silent] });
  expect(await tallies()).toEqual([[PANIC.text, 1, 0]]);
});

test("a dismissed group comes back with its next upload", async () => {
  await submit("ERROR try 1");
  const [{ id }] = (await get("inbox")).items;
  expect((await request(`/api/v1/inbox/${id}`, { method: "DELETE" })).status).toBe(204);
  expect(await tallies()).toEqual([]);
  await submit("ERROR try 2");
  expect((await get("inbox")).items).toMatchObject([{ id, count: 1 }]);
});

test("what is called wrong is in the inbox until the caller takes that back", async () => {
  const [diagnosed, quiet] = [await submit("FATAL disk 3"), await submit("all is well")];
  await say(diagnosed.id, { outcome: "wrong" });
  await say(quiet.id, { outcome: "wrong" });
  expect((await tallies()).sort()).toEqual([
    ["", 1, 1],
    ["FATAL disk ‹…›", 1, 1],
  ]);
  await say(diagnosed.id, { outcome: "fixed", note: "df did it" });
  expect(await tallies()).toEqual([["", 1, 1]]);
  expect(await get("feedback?pattern=disk-full")).toMatchObject({ fixed: 1, wrong: 0, items: [{ note: "df did it" }] });
  expect(await get(`feedback?diagnosis=${quiet.id}`)).toMatchObject({ wrong: 1, items: [{ answer: "no-failure" }] });
});

test("a note is masked, stays text, and goes with its diagnosis", async () => {
  const { id } = await submit("FATAL disk");
  const note = `</textarea><img src=x>\0 ${LINE_WITH_SECRET}`;
  const { app } = await appWith({});
  const sent = await postForm(app, `/d/${id}/feedback`, { outcome: "wrong", note, answer: "disk-full" });
  expect(sent.headers.get("location")).toBe(`/d/${id}#feedback`);
  const [cookie] = sent.headers.get("set-cookie").split(";");
  for (const path of [`/d/${id}`, "/patterns/disk-full", `/inbox/${(await get("inbox")).items[0].id}`]) {
    const page = await (await app.request(path, { headers: { cookie } })).text();
    expect(page, path).toContain("&lt;img src=x");
    expect(page, path).not.toMatch(new RegExp(`<img src=x|${FAKE_TOKEN}`));
  }
  await request(`/api/v1/diagnoses/${id}`, { method: "DELETE" });
  expect(await get("feedback")).toEqual({ fixed: 0, wrong: 0, items: [] });
});

test.each([
  [{ outcome: "maybe" }, 400],
  [{ outcome: "wrong", note: "x".repeat(1001) }, 400],
  [{ outcome: "wrong", note: "x".repeat(300_000) }, 413],
  [{ outcome: "wrong", answer: "never-given" }, 404],
])("bad feedback %# is refused", async (opinion, status) => {
  expect((await say((await submit("FATAL disk")).id, opinion)).status).toBe(status);
  expect((await get("feedback")).items).toEqual([]);
});

test("only admins learn of feedback on what is listed only to them, and a public link shows nobody's note", async () => {
  const { app, access } = await appWith({ ...CLOSED, ROOTLINE_PUBLIC_LINKS: "true" });
  const reader = bearer((await newKey(access, "read")).key);
  const hidden = await (await post("FATAL hidden", {}, "?adminOnly=true")).json();
  const shown = await submit("FATAL shown");
  await say(hidden.id, { outcome: "wrong", note: "private words" });
  await postForm(app, `/d/${shown.id}/feedback`, { outcome: "fixed", note: "a stranger's words" });
  const read = async (path, headers = {}) => (await app.request(path, { headers })).text();

  expect(JSON.parse(await read("/api/v1/feedback", reader))).toMatchObject({ fixed: 1, wrong: 0 });
  expect(await read("/patterns/disk-full", reader)).toSatisfy(
    (page) => /stranger/.test(page) && !/private words/.test(page),
  );
  const [group] = (await get("inbox")).items;
  expect((await app.request(`/inbox/${group.id}`, { headers: reader })).status).toBe(404);
  for (const path of ["/patterns/disk-full", `/d/${shown.id}`])
    expect(await read(path)).not.toMatch(/stranger|private words/);
});

test("when an upload's logs are replaced, the inbox keeps no line of the earlier ones", async () => {
  const { service, db } = await appWith({});
  const { id } = await submit("ERROR posted by mistake");
  expect(await tallies()).toHaveLength(1);
  await service.replaceLogs(id, [{ name: "a.log", chunks: [Buffer.from("fine\n")] }]);
  expect(await tallies()).toEqual([]);
  expect(await db.select().from(inboxEntries)).toEqual([]);
});
