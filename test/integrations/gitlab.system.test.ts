import { describe, expect, test } from "vitest";
import { gitlab } from "../../src/integrations/gitlab/adapter.ts";
import { renderGitLab } from "../../src/report/brief-markdown.ts";
import { ADMIN_KEY, bearer } from "../features/access/support.ts";
import { json } from "../support/inbox.ts";
import { describeAdapter } from "./adapter-suite.ts";
import { CAUSE, LOG, OTHER_CAUSE, OTHER_LOG, useBot } from "./bot-server.ts";
import { GITLAB, PEOPLE, SECRET } from "./gitlab-stand-in.ts";

const bot = useBot(GITLAB);

describe("gitlab", () => {
  test("a secret token is accepted, unless a signature contradicts it", async () => {
    const item = bot.service.open({ text: LOG });
    const { body, headers } = bot.service.sign(item.event, { ageSeconds: 400 });
    const send = async (more) => (await bot.send({ body, headers: { "idempotency-key": "one", ...more } })).status;
    expect(await send({ "x-gitlab-token": "wrong" })).toBe(401);
    expect(await send({ "x-gitlab-token": SECRET, ...headers })).toBe(401);
    expect([await send({ "x-gitlab-token": SECRET }), await send({ "x-gitlab-token": SECRET })]).toEqual([200, 200]);
    await bot.settled();
    expect(item.replies()).toHaveLength(1);
  });

  test("a stranger's confidential issue in a public project is listed only to admins, and gets no team note", async () => {
    const item = bot.service.open({ text: OTHER_LOG, confidential: true });
    await bot.deliver(item.event);
    const { adminOnly, causes } = await bot.diagnosisOf(item.replies()[0].text);
    const note = `/api/v1/patterns/${causes[0].id}/note`;
    await bot.api(note, json("PUT", { note: "Ask the treasurer" }, bearer(ADMIN_KEY)));
    await bot.deliver(item.comment("/rootline"), item.comment("/rootline", PEOPLE.helper, true));
    await bot.api(note, { method: "DELETE" });
    expect(adminOnly).toBe(true);
    expect(item.replies().map(({ text }) => text.includes("treasurer"))).toEqual([false, true]);
  });

  test("an internal note is answered internally, and never shows in the public reply", async () => {
    const item = bot.service.open({ text: "It is down." });
    await bot.deliver(item.comment(`/rootline\n${LOG}`, PEOPLE.reporter, true));
    await bot.deliver(item.comment("/rootline"), item.edit(OTHER_LOG));
    const [internal, open] = item.replies();
    expect(item.replies().map((reply) => reply.internal)).toEqual([true, false]);
    expect([internal.text, open.text]).toEqual([expect.stringMatching(CAUSE), expect.stringMatching(OTHER_CAUSE)]);
    expect((await bot.diagnosisOf(internal.text)).adminOnly).toBe(true);
    expect(JSON.stringify(await bot.diagnosisOf(open.text))).not.toContain("portal");
  });

  test("an internal note is answered internally even when its event does not say so", async () => {
    const item = bot.service.open({ text: "It is down." });
    const event = item.comment(LOG, PEOPLE.reporter, true);
    event.payload.object_attributes.internal = undefined;
    await bot.deliver(event);
    expect(item.replies()).toMatchObject([{ internal: true }]);
  });

  test("an issue that becomes confidential takes its diagnosis along, to a new link", async () => {
    const item = bot.service.open({ text: LOG });
    await bot.deliver(item.event);
    const [open] = item.replies();
    item.issue.confidential = true;
    await bot.deliver(item.changed("update", { confidential: { current: true } }));
    expect((await bot.diagnosisOf(item.replies()[0].text)).adminOnly).toBe(true);
    expect(await bot.diagnosisOf(open.text)).toBeUndefined();
  });

  test("a deleted note, of which GitLab sends no event, leaves the stored log at the issue's next one", async () => {
    const item = bot.service.open({ text: "It is down." });
    await bot.deliver(item.comment(LOG, PEOPLE.reporter));
    const stored = async () => JSON.stringify(await bot.diagnosisOf(item.replies()[0].text));
    expect(await stored()).toContain("portal");
    item.issue.notes.shift();
    await bot.deliver(item.comment("Thanks.", PEOPLE.reporter));
    expect(await stored()).not.toContain("portal");
  });

  test("a bare command reads the note above it, past the first page and someone else's copy of our mark", async () => {
    const item = bot.service.open({ text: "It is down." });
    item.comment("<!-- rootline:reply -->\nNot ours.");
    for (let i = 0; i < 120; i++) item.comment("+1");
    const link = `[pod.log](/-/project/7${bot.service.upload({ name: "pod.log", content: LOG })})`;
    expect(await bot.deliver(item.comment(link))).toEqual(["ignored"]);
    await bot.deliver(item.comment("/rootline"));
    expect(item.replies()).toMatchObject([{ text: expect.stringMatching(CAUSE) }]);
  });

  test("only this project's uploads are requested", async () => {
    const secret = (digit) => `/uploads/${digit.repeat(32)}`;
    const links = [`/-/project/8${secret("a")}/a.log`, `${secret("b")}/..`, `${secret("c")}/..%2F..%2Fuser`];
    const item = bot.service.open({ text: `/rootline\n${links.map((link) => `[x](${link})`).join("\n")}` });
    const before = bot.service.standIn.requests.length;
    await bot.deliver(item.event);
    expect(item.replies()[0].text).toMatch(/a\.log.*another project/);
    expect(bot.service.standIn.requests.slice(before).filter(({ path }) => !path.includes("/issues/"))).toEqual([]);
  });

  test("our own notes, other changes and other kinds of event are acknowledged and left", async () => {
    const item = bot.service.open({ text: LOG });
    const events = [
      item.comment(`<!-- rootline:reply -->\n/rootline\n${LOG}`, PEOPLE.us),
      item.changed("update", { labels: {} }),
      item.changed("close"),
      { id: "push", payload: { object_kind: "push" } },
      { id: "review", payload: { object_kind: "note", object_attributes: { noteable_type: "MergeRequest" } } },
    ];
    expect(await bot.deliver(...events)).toEqual(events.map(() => "ignored"));
  });

  test("no line of a reply starts with a slash, even in a command", () => {
    expect(renderGitLab([{ kind: "command", lines: ["/close", "/bin/true"] }])).toBe(
      "```sh\n /close\n /bin/true\n```\n",
    );
  });

  test("it is off without a secret, and has no default address to send a token to", () => {
    expect(gitlab.configure({ ROOTLINE_GITLAB_TOKEN: "t" }, {})).toBeUndefined();
    const env = { ROOTLINE_GITLAB_TOKEN: "t", ROOTLINE_GITLAB_WEBHOOK_SECRET: "s" };
    expect(() => gitlab.configure(env, {})).toThrow("ROOTLINE_GITLAB_URL must be set too.");
  });
});

describeAdapter(GITLAB, bot);
