import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.ts";
import { ROUTE_RULES } from "../../src/http/access/route-rules.ts";
import { ADMIN_KEY, bearer, CLOSED } from "../features/access/support.ts";
import { useFolders } from "../support/folders.ts";
import { useServers } from "../support/server.ts";
import { launchChromium } from "./chromium.ts";

const browser = await launchChromium();
afterAll(() => browser.close());
const server = await useServers()({ ...CLOSED, ROOTLINE_DATA_DIR: useFolders()(), ROOTLINE_RATE_REQUESTS: "0" });
const TIMEOUT = 600_000;
// No colour depends on the width, and no layout on the scheme, so two of the four combinations cover them all.
const LOOKS = [
  { width: 1280, colorScheme: "light" },
  { width: 360, colorScheme: "dark" },
];

async function call(method, path, body, type = "text/plain") {
  const headers = { ...bearer(ADMIN_KEY), "content-type": type };
  const response = await fetch(`${server.url}/api/v1${path}`, { method, body, headers });
  expect(response.ok, path).toBe(true);
  return response.status === 204 ? undefined : response.json();
}

/** Axe's serious and critical findings on each page, in both colour schemes and at both widths, with everything unfolded. */
async function findingsOn(paths, extraHTTPHeaders = bearer(ADMIN_KEY)) {
  const context = await browser.newContext({ extraHTTPHeaders });
  context.setDefaultTimeout(120_000);
  // Not as a script tag, which the pages' CSP refuses.
  await context.addInitScript(axe.source);
  const page = await context.newPage();
  const findings = [];
  for (const path of paths) {
    expect((await page.goto(server.url + path)).status(), path).toBe(path === "/nowhere" ? 404 : 200);
    await page.$$eval("details:not(.menu)", (all) => all.map((details) => details.setAttribute("open", "")));
    for (const { colorScheme, width } of LOOKS) {
      await page.setViewportSize({ width, height: 740 });
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      const where = `${path}, ${colorScheme}, ${width} px`;
      findings.push(...serious.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].html}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        findings.push(`${where}: too wide`);
    }
  }
  await context.close();
  return findings;
}

/** Every page that takes no parameter, so that a new one is checked without being named here. */
const PLAIN_PAGES = Object.keys(ROUTE_RULES)
  .filter((route) => /^GET \/(?!api\/|sign-in|healthz|readyz|metrics)[^:]*$/.test(route))
  .map((route) => route.slice("GET ".length));

const UNEXPLAINED = Array.from({ length: 12 }, (_, at) => {
  const level = "EWIE"[Math.floor(at / 3)];
  return `Mar 03 10:00:${10 + at} node-1 widgetd[7]: ${level}0303 10:00:${10 + at}.000000 7 main.go:1] The sprocket jammed`;
}).join("\n");

test("the pages of an empty server", { timeout: TIMEOUT }, async () => {
  expect(await findingsOn([...PLAIN_PAGES, "/patterns?q=zzzzzz", "/patterns?area=dns", "/nowhere"])).toEqual([]);
  expect(await findingsOn(["/sign-in"], {})).toEqual([]);
});

test("the pages of a server in use", { timeout: TIMEOUT }, async () => {
  const sample = readFileSync(packagePath("web", "samples", "crash-loop.log"));
  const logs = [sample, UNEXPLAINED, UNEXPLAINED, "", sample];
  const stored = [];
  for (const log of logs) stored.push(await call("POST", "/diagnoses", log));
  const [{ causes }, unexplained, , empty, { id }] = stored;
  await call("POST", `/diagnoses/${id}/evidence`, UNEXPLAINED);
  const note = { note: "Ask first.", runbookUrl: "https://example.com/runbook", owner: "Platform" };
  await call("PUT", `/patterns/${causes[0].id}/note`, JSON.stringify(note), "application/json");

  const table =
    "NAME   READY   STATUS      RESTARTS   AGE\na      0/1     OOMKilled   9          5d\nb      0/1     Pending     0          5d\n";
  const several = await call("POST", "/diagnoses", table);
  expect(several.problems).toHaveLength(2);

  const [group] = (await call("GET", "/inbox")).items;

  const paths = [
    ...["", "?revision=1", "/log/0", "/log/1?q=sprocket", "/log/1?q=absent"].map((rest) => `/d/${id}${rest}`),
    ...[`/d/${unexplained.id}`, `/d/${unexplained.id}/timeline`, `/d/${empty.id}`, `/d/${empty.id}/log/0`],
    ...[`/d/${several.id}`, `/inbox/${group.id}`, `/editor?group=${group.id}`],
    ...["/history", "/inbox", "/patterns?q=OOMKilled", `/patterns/${causes[0].id}`],
  ];
  expect(await findingsOn(paths)).toEqual([]);
});
