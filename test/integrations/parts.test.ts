import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../src/core/paths.ts";
import { DEFAULT_LIMITS } from "../../src/intake/limits.ts";
import { configureBots } from "../../src/integrations/bots.ts";
import { createRateGate, secondsToWait, Unreadable } from "../../src/integrations/failures.ts";
import { gather } from "../../src/integrations/gather.ts";
import { isCommand } from "../../src/integrations/post-text.ts";
import { addressMatcher } from "../../src/integrations/proxy.ts";
import { SHORTCUT_ID } from "../../src/integrations/slack/events.ts";
import { plainText } from "../../src/integrations/slack/messages.ts";
import { RetryLater } from "../../src/jobs/kind.ts";

const configure = (env) => configureBots(env, { limits: DEFAULT_LIMITS, port: 0 }, pino({ enabled: false })).all;
/** Configuring makes no request, and these tests make none after it. */
const GITHUB = {
  ROOTLINE_GITHUB_WEBHOOK_SECRET: "It's a Secret to Everybody",
  ROOTLINE_GITHUB_API_URL: "http://github.invalid",
};

describe("settings", () => {
  test("with no secret, every bot is off", () => {
    const env = { ROOTLINE_GITHUB_TOKEN: "fake", ROOTLINE_SLACK_BOT_TOKEN: "fake", ROOTLINE_SLACK_SIGNING_SECRET: " " };
    expect(configure(env)).toEqual([]);
  });

  test.each([
    [{ ROOTLINE_SLACK_SIGNING_SECRET: "fake" }, "ROOTLINE_SLACK_BOT_TOKEN must be set too."],
    [
      { ROOTLINE_SLACK_APP_TOKEN: "xapp-fake", ROOTLINE_SLACK_WATCH: "#help" },
      "ROOTLINE_SLACK_WATCH must list channel ids",
    ],
    [GITHUB, "Set ROOTLINE_GITHUB_TOKEN"],
    [{ ...GITHUB, ROOTLINE_GITHUB_APP_ID: "1" }, "must be set together"],
    [{ ...GITHUB, ROOTLINE_GITHUB_PRIVATE_KEY: "app.pem" }, "ROOTLINE_GITHUB_PRIVATE_KEY must be the text"],
    [{ ...GITHUB, ROOTLINE_GITHUB_TOKEN: "fa\nke" }, /^ROOTLINE_GITHUB_TOKEN must not hold spaces or line breaks\.$/],
    [{ ROOTLINE_SLACK_SIGNING_SECRET: "fake", ROOTLINE_SLACK_BOT_TOKEN: "fa\nke" }, "BOT_TOKEN must not hold spaces"],
    [
      { ...GITHUB, ROOTLINE_GITHUB_API_URL: "https://me:fake@github.invalid" },
      /^ROOTLINE_GITHUB_API_URL must not hold a user name or a password\.$/,
    ],
    [{ ...GITHUB, ROOTLINE_GITHUB_DRY_RUN: "maybe" }, "ROOTLINE_GITHUB_DRY_RUN must be true or false"],
    [{ ...GITHUB, ROOTLINE_GITHUB_DOWNLOAD_ORIGINS: "files" }, "ROOTLINE_GITHUB_DOWNLOAD_ORIGINS must be an http"],
  ])("%j is named at start-up", (env, message) => expect(() => configure(env)).toThrow(message));
});

test("GitHub's published signature passes", () => {
  const [{ adapter }] = configure({ ...GITHUB, ROOTLINE_GITHUB_TOKEN: "fake" });
  const signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
  const headers = new Headers({ "x-hub-signature-256": signature });
  expect(adapter.verify({ headers, body: Buffer.from("Hello, World!") })).toBe(true);
});

test.each([
  ["Hello\r\n/rootline\r\nthanks", true],
  ["```\nlog\n```\n/Rootline please", true],
  ["> /rootline", false],
  ["try /rootline", false],
  ["/rootline/bin: not found", false],
  ["````\n```\n/rootline\n````", false],
])("%j is a command: %s", (comment, expected) => expect(isCommand(comment)).toBe(expected));

test.each([
  [
    "pull <http://gcr.io/app|gcr.io/app>:1 from <https://10.0.0.1:6443/a?b=1&amp;c=2>",
    "pull gcr.io/app:1 from https://10.0.0.1:6443/a?b=1&c=2",
  ],
  ["<mailto:root@node.local|root@node.local> &lt;none&gt; &amp;lt; :smile:", "root@node.local <none> &lt; :smile:"],
  ["<@U1>see <#C1|help> <!here>```E0101 failed```", "see #help @here\nE0101 failed\n"],
])("Slack's %j was typed as %j", (sent, typed) => expect(plainText(sent)).toBe(typed));

test("the Slack manifest names the shortcut and the address that the server knows", () => {
  const { features, settings } = parse(readFileSync(packagePath("deploy", "slack", "manifest.yaml"), "utf8"));
  const urls = [
    features.slash_commands[0].url,
    settings.event_subscriptions.request_url,
    settings.interactivity.request_url,
  ];
  expect(new Set(urls.map((url) => new URL(url).pathname))).toEqual(new Set(["/integrations/slack/events"]));
  expect(features.shortcuts[0].callback_id).toBe(SHORTCUT_ID);
});

test("a rate limit holds up the other calls on its quota, and only those", async () => {
  let now = 0;
  const gate = createRateGate(() => now);
  await gate("a", () => Promise.reject(new RetryLater(10))).catch(() => {});
  now = 4000;
  await expect(gate("a", async () => "called")).rejects.toMatchObject({ seconds: 6 });
  expect(await gate("b", async () => "called")).toBe("called");
  now = 10_000;
  expect(await gate("a", async () => "called")).toBe("called");
  expect(["30", "0", undefined, "Thu, 01 Jan 1970 00:00:00 GMT"].map(secondsToWait)).toEqual([30, 1, 60, 1]);
});

test.each([
  ["https://10.96.0.1:6443", true],
  ["http://11.0.0.1", false],
  ["http://192.168.49.2", true],
  ["http://192.168.50.2", false],
  ["http://[fd00::7]:8080", true],
  ["http://[::1]", true],
  ["http://[2001:db8::1]", false],
  ["http://172.16.0.1", false],
  ["http://10.example.com", false],
])("NO_PROXY's addresses cover %s: %s", (url, expected) => {
  const noProxy = ".svc, 10.0.0.0/8,192.168.49.1/24 fd00::/8,::1,172.16.0.0/33,cafe,";
  expect(addressMatcher(noProxy)(url)).toBe(expected);
});

describe("gathering", () => {
  const file = (name, failure?) => ({
    id: name,
    name,
    open: async () =>
      (async function* () {
        yield Buffer.from(name);
        if (failure) throw failure;
      })(),
  });
  async function readAll(upload) {
    const read = [];
    for await (const { chunks } of upload) read.push(await text(chunks));
    return read;
  }
  const run = (attachments, willRetry = true) => gather({ texts: [], attachments }, readAll, { willRetry });

  test("a file that fails half way is left out whole", async () => {
    expect(await run([file("a"), file("b", new Unreadable("it is too large")), file("c")])).toEqual({
      result: ["a", "c"],
      unread: [{ name: "b", reason: "it is too large" }],
    });
  });

  test("a failure that may pass is thrown at first, and reported in the end", async () => {
    const files = [file("a", new Error("reset")), file("b")];
    await expect(run(files)).rejects.toThrow("reset");
    expect(await run(files, false)).toMatchObject({ result: ["b"], unread: [{ name: "a" }] });
  });

  test("of many files, the last ten are read", async () => {
    const { result, unread } = await run([..."abcdefghijk"].map((name) => file(name)));
    expect([result.join(""), unread.map(({ name }) => name)]).toEqual(["bcdefghijk", ["a"]]);
  });
});
