import { expect, test } from "vitest";
import { createStore } from "../../src/features/diagnoses/store.ts";
import { formOf, useApp } from "../support/app.ts";

const { appWith, request, submit, text } = useApp();
const AS_BROWSER = { accept: "text/html" };

test("the plain form leads to the result, and leaves its unused fields out", async () => {
  const body = formOf([["", ""]]);
  body.append("text", "FATAL pasted");
  const response = await request("/d", { method: "POST", body, headers: AS_BROWSER });
  expect(response.status).toBe(303);
  const path = response.headers.get("location");
  expect(await text(path)).toContain("<h1>FATAL pasted</h1>");
  expect(JSON.parse(await text(path.replace("/d/", "/api/v1/diagnoses/")))).toMatchObject({
    source: "web",
    inputs: [{ file: "pasted.log" }],
  });
});

test("an untouched form gets the no-log page", async () => {
  const response = await request("/d", { method: "POST", body: formOf([["", ""]]) });
  expect(await text(response.headers.get("location"))).toContain("minikube logs --file=logs.txt");
});

test("the result gives the cause, the fix, the known issue, the evidence and the symptoms in that order", async () => {
  const { id } = await submit("far before\nb\nbefore\nFATAL https://example.com/1\nafter\n");
  const page = await text(`/d/${id}`);
  expect(page).toMatch(
    /<h1>.*How to fix it.*href="https:\/\/example.com\/1".*Evidence.*>before<.*<mark>FATAL.*>after<.*Symptoms.*Host OS/s,
  );
  expect(page).toContain(`href="/d/${id}/log/0?line=4#L4"`);
  expect(page).not.toContain("far before");
  expect(await text(`/d/${id}/markdown`)).toContain(`http://localhost/d/${id}`);
});

test("log text and file names stay text on every page", async () => {
  const markup = `"'></textarea></title><img src=x onerror=alert(1)>`;
  const log = `FATAL javascript:alert(1)//${markup}\nFATAL \`${markup}\`\n${markup}\n`;
  const { id } = await submit(formOf([["<img src=x>.log", log]]));
  const unexplained = await submit(`ERROR ${markup}`);
  const query = `/patterns?q=${encodeURIComponent(markup)}`;
  for (const path of [`/d/${id}`, `/d/${id}/log/0`, `/d/${unexplained.id}`, "/history", "/inbox", query]) {
    const page = await text(path);
    expect(page, path).toContain("&lt;img src=x");
    expect(page, path).not.toMatch(/<img src=x|href="javascript:/);
  }
});

test("the log page shows one range, with anchors and the evidence marked", async () => {
  const lines = Array.from({ length: 2000 }, (_, i) => (i === 1233 ? "FATAL here" : `line ${i % 10}`));
  const { id } = await submit(lines.join("\n"));
  const link = `/d/${id}/log/0?line=1234#L1234`;
  expect(await text(`/d/${id}`)).toContain(link);

  const page = await text(link);
  const anchors = page.match(/(?<=id="L)\d+/g);
  expect([anchors[0], anchors.at(-1), anchors.length]).toEqual(["1134", "1633", 500]);
  expect(page.match(/<mark>.*?<\/mark>/g)).toEqual(["<mark>FATAL here</mark>"]);
  expect(page).toContain("?from=1634");
  expect(await text(`/d/${id}/log/0?from=9999`)).toContain('id="L2000"');
});

test("the inbox lists only what is unexplained, and the history everything", async () => {
  const [open, solved] = [await submit("ERROR odd"), await submit("FATAL known")];
  const listed = async (path) => (await text(path)).match(/(?<=href="\/d\/)\w+/g);
  expect(await listed("/inbox")).toContain(open.id);
  expect(await listed("/inbox")).not.toContain(solved.id);
  expect((await listed("/history")).slice(0, 2)).toEqual([solved.id, open.id]);
  const older = /rel="next" href="([^"]+)"/.exec(await text("/history?limit=1"))[1];
  expect((await listed(`/history${older}`))[0]).toBe(open.id);
});

test("patterns can be searched, and each has a page", async () => {
  expect(await text("/patterns?q=SPACE+disk")).toContain('href="/patterns/disk-full"');
  expect(await text("/patterns?q=certificate")).not.toContain('href="/patterns/disk-full"');
  expect(await text("/patterns/disk-full")).toMatch(/df -h.*Logs fill the disk.*no space left on device/s);
});

test("the catalog is browsed by area", async () => {
  expect(await text("/patterns")).toMatch(/href="\/patterns\?area=host">Host and kernel<.*1 pattern/);
  expect(await text("/patterns?area=host")).toContain('href="/patterns/disk-full"');
  expect(await text("/patterns/disk-full")).toContain('href="/patterns?area=host"');
});

test("the answer points to the other causes", async () => {
  const resultOf = async (log) => text(`/d/${(await submit(log)).id}`);
  expect(await resultOf("FATAL a\nFATAL b")).toMatch(/href="#other-causes">1 other cause.*id="other-causes"/s);
  expect(await resultOf("FATAL a")).not.toContain("other-causes");
});

test("every link of the API page has its target", async () => {
  const page = await text("/docs/api");
  const targets = page.match(/(?<=href="#)\w+/g);
  expect(targets).toContain("getDiagnosisStory");
  expect(targets.filter((id) => !page.includes(`id="${id}"`))).toEqual([]);
});

test("deleting from the page ends the link", async () => {
  const { id } = await submit("FATAL gone");
  const response = await request(`/d/${id}/delete`, { method: "POST" });
  expect(await text(response.headers.get("location"))).toContain("were deleted");
  expect((await request(`/d/${id}`)).status).toBe(404);
});

test.each([
  ["/", 200],
  ["/docs/api", 200],
  ["/d/unknown", 404],
  ["/d/unknown/log/x", 400],
  ["/patterns/unknown", 404],
  ["/patterns?area=unknown", 404],
  ["/history?cursor=x", 400],
  ["/static/..%2fsamples.ts", 404],
])("%s answers a browser with a page, status %i, under the strict CSP", async (path, status) => {
  const response = await request(path, { headers: AS_BROWSER });
  expect(response.status).toBe(status);
  expect(await response.text()).toMatch(/^<!doctype html><html lang="en">.*<h1/s);
  expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none';(?!.*unsafe)/);
});

test("among several problems, a line that shows both the cause and the failure is in one excerpt", async () => {
  const stored = await submit("state\nFATAL it broke\n");
  const [line] = stored.causes[0].evidence;
  const state = { ...line, line: 1, text: "state" };
  const problem = {
    summary: "It fails",
    objects: [],
    evidence: [state, line],
    causes: [0],
    suspects: [],
    nextSteps: [],
  };
  const problems = [problem, { ...problem, summary: "Another", evidence: [], causes: [] }];
  await createStore((await appWith({})).db).addRevision(stored.id, { ...stored, problems });
  const [, ofFailure] = /What shows that it fails(.*?)<\/section>/s.exec(await text(`/d/${stored.id}`));
  expect(ofFailure.match(/<mark>.*?<\/mark>/g)).toEqual(["<mark>state</mark>"]);
});
