// Team notes and the history: what a server knows beyond one upload.
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { tableNames } from "../../../src/backup/format.ts";
import { diagnoses } from "../../../src/features/diagnoses/tables.ts";
import { briefOf } from "../../../src/report/brief.ts";
import { renderGitHub } from "../../../src/report/brief-markdown.ts";
import { renderTerminal } from "../../../src/report/terminal.ts";
import { useApp } from "../../support/app.ts";
import { API, bearer, CLOSED, newKey } from "../access/support.ts";

const { request, submit, text, appWith } = useApp();
const json = async (path) => JSON.parse(await text(path));
const TEAM = { note: "Ask <b>first</b>", runbookUrl: "https://example.com/runbook", owner: "@storage" };
const put = (note) =>
  request("/api/v1/patterns/disk-full/note", {
    method: "PUT",
    body: JSON.stringify(note),
    headers: { "content-type": "application/json" },
  });

test("a note shows on old and new results and in every report, until it is removed", async () => {
  const old = await submit("FATAL full");
  expect((await put(TEAM)).status).toBe(204);
  const fresh = await submit("FATAL full");
  expect(fresh.causes[0].team).toEqual(TEAM);
  expect((await json(`${API}/${old.id}`)).causes[0].team).toEqual(TEAM);
  expect(await json("/api/v1/patterns?q=disk")).toMatchObject([{ team: TEAM, matchedBy: "words" }]);
  for (const path of [`/d/${old.id}`, "/patterns/disk-full"]) {
    expect(await text(path)).toMatch(/Owner: @storage.*href="https:\/\/example.com\/runbook".*Ask &lt;b&gt;first/s);
  }
  const reply = renderGitHub(briefOf({ diagnosis: fresh, heldSecret: false, unread: [], sameCause: [] }));
  for (const report of [reply, await text(`/d/${old.id}/markdown`)]) {
    expect(report).toMatch(/From your team.*Ask.*first.*`@storage`.*example.com\/runbook/s);
    expect(report).not.toContain(" <b>");
  }
  expect(renderTerminal(fresh, { color: false, width: 80 })).toContain(`Runbook: ${TEAM.runbookUrl}`);
  expect(tableNames()).toContain("pattern_notes");

  const body = new URLSearchParams({ note: "", runbookUrl: "", owner: "" });
  expect((await request("/patterns/disk-full/note", { method: "POST", body })).status).toBe(303);
  expect((await json(`${API}/${fresh.id}`)).causes[0].team).toBeUndefined();
});

test.each([{ runbookUrl: "javascript:alert(1)" }, { note: "x".repeat(901) }, { runbook: "https://example.com" }])(
  "a bad note is refused by name (%#)",
  async (note) => {
    const response = await put(note);
    expect([response.status, (await response.json()).detail]).toEqual([
      400,
      expect.stringContaining(Object.keys(note)[0]),
    ]);
  },
);

test("the history filters and counts by day, and tells each caller only what they may know", async () => {
  const { app, access, service, db } = await appWith({ ...CLOSED, ROOTLINE_PUBLIC_LINKS: "true" });
  async function stored(time, log, origin = {}) {
    const { id } = await service.submit([{ name: "a.log", chunks: [Buffer.from(log)] }], { source: "web", ...origin });
    await db
      .update(diagnoses)
      .set({ createdAt: new Date(`2020-03-0${time}Z`) })
      .where(eq(diagnoses.id, id));
    return id;
  }
  const first = await stored("1T00:00:00", "FATAL a");
  const hidden = await stored("2T10:00:00", "FATAL b", { adminOnly: true });
  const odd = await stored("2T11:00:00", "ERROR c", { source: "slack" });
  const last = await stored("3T23:59:59", "FATAL d");

  const days = "since=2020-03-01&until=2020-03-03";
  const ids = async (query) => (await json(`${API}?${query}`)).items.map(({ id }) => id);
  expect(await ids(`${days}&cause=disk-full`)).toEqual([last, hidden, first]);
  expect(await ids("source=slack")).toEqual([odd]);
  expect(await ids("since=2020-03-02&until=2020-03-02")).toEqual([odd, hidden]);
  expect((await json(`/api/v1/trends?${days}`)).causes).toMatchObject([{ id: "disk-full", counts: [1, 1, 1] }]);
  expect(await text(`/history?${days}&source=&limit=1`)).toMatch(/Top causes.*since=2020-03-01[^"]*cursor=/s);
  for (const query of ["since=0000-01-01", "until=2020-02-30", "cause=%00"]) {
    expect((await request(`/api/v1/trends?${query}`)).status, query).toBe(400);
  }

  const headers = bearer((await newKey(access, "read")).key);
  const asReader = (path) => app.request(path, { headers });
  expect(await (await asReader(`${API}/${last}/earlier`)).json()).toMatchObject({ count: 1, items: [{ id: first }] });
  expect((await (await asReader(`/api/v1/trends?${days}`)).json()).causes[0].counts).toEqual([1, 0, 1]);
  expect(await (await asReader(`/d/${last}`)).text()).toMatch(new RegExp(`Seen once before.*${first}`, "s"));
  expect(await text(`/d/${last}`)).toContain("Seen 2 times before");
  expect(await text("/patterns/disk-full")).toMatch(/Seen \d times here/);

  for (const path of [`/d/${last}`, "/patterns/disk-full", "/api/v1/patterns/disk-full"]) {
    const response = await app.request(path);
    expect(response.status).toBe(200);
    expect(await response.text(), path).not.toMatch(new RegExp(`seen|${first}|${hidden}`, "i"));
  }
});
