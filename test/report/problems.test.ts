import { describe, expect, test } from "vitest";
import { diagnosisSchema } from "../../src/core/diagnosis.ts";
import { summarize } from "../../src/features/diagnoses/records.ts";
import { abridged } from "../../src/integrations/mcp/abridged.ts";
import { markOf, titleOf } from "../../src/integrations/tracker/issue-text.ts";
import { briefOf, confidentCause } from "../../src/report/brief.ts";
import { renderGitHubReply } from "../../src/report/brief-markdown.ts";
import { renderWiki } from "../../src/report/jira.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { entriesOf } from "../../src/report/overview.ts";
import { renderSlackReply } from "../../src/report/slack.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { resultPage } from "../../web/pages/result.tsx";
import { readReply } from "../integrations/slack-stand-in.ts";
import { ASK, cause, crowd, diagnosis, evidence, mixed, PANIC, panicking, problem } from "./fixtures.ts";

const answerOf = (diagnosis) => ({ diagnosis, heldSecret: false, unread: [], sameCause: [] });
const fromEntities = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

function pageOf(result, excerpts = new Map()) {
  const stored = { id: "d", createdAt: new Date(0), revision: 1, result, ...summarize(result) };
  const context = { revisions: [], story: { chain: [], survey: {} } };
  const page = resultPage({ stored, excerpts, context, url: "", markdown: "", patternIds: new Set(), reporting: {} });
  return /<article>.*<\/article>/s.exec(String(page({ may: () => false, path: "/" })))[0];
}

const DOORS = {
  terminal: (result) => renderTerminal(result, { color: false, width: 120 }),
  markdown: (result) => renderMarkdown(result),
  github: (result) => renderGitHubReply(answerOf(result), "https://github.com"),
  slack: (result) => readReply(renderSlackReply(answerOf(result), { mark: "m" })).text,
  jira: (result) => fromEntities(renderWiki(briefOf(answerOf(result)))),
  page: (result) => pageOf(result).replace(/<[^>]+>/g, " "),
};

const unexplained = diagnosis({
  verdict: "unexplained",
  causes: [],
  problems: [panicking],
  suspects: [PANIC],
  nextSteps: [ASK],
});

describe.each(Object.entries(DOORS))("%s", (_, render) => {
  const read = (result) =>
    render(result)
      .replace(/[`*]|\{\{|\}\}/g, "")
      .replace(/\s+/g, " ");

  test("one explained problem is its cause, with what is failing and no overview", () => {
    const text = read(diagnosis({ problems: [problem("shop/api", { causes: [0] })] }));
    expect(text).toMatch(/Failing: Deployment shop\/api has 0 of 1 replicas available/i);
    expect(text).toMatch(/built for another CPU.*minikube delete/);
    expect(text).not.toContain("1 problem");
  });

  test("an unexplained problem is headed by what is failing and its last words", () => {
    const text = read(unexplained);
    expect(text).toMatch(/^.{0,15}Deployment shop\/cart has 0 of 1 replicas available.*no bottom.*--previous/);
    expect(text).not.toContain("No known cause");
  });

  test("several begin with an overview, and the unexplained one keeps its next step", () => {
    expect(read(mixed)).toMatch(
      /^.{0,4}4 problems: 1 explained, 1 unexplained, 2 that follow from another.*node-1 is not ready.*another CPU.*deployment bank\/ledger, deployment bank\/web.*shop\/cart(?=.*09:12).*no bottom.*minikube delete.*--previous/,
    );
  });

  test("thousands stay short, and are all counted", () => {
    const text = read(crowd(5000));
    expect(text).toContain("5,000 problems: 4,999 explained, 1 unexplained");
    const [, rest, explained] = /And ([\d,]+) more problems: ([\d,]+) explained, 1 unexplained/
      .exec(text)
      .map((n) => Number(n.replace(",", "")));
    expect(explained).toBe(rest - 1);
    expect(text).toContain(`shop/app-${4999 - rest} `);
    expect(text.length).toBeLessThan(65_536);
  });

  test("thousands with one cause do not hide the one without", () => {
    const [, named, more] = /same cause: (.*?) and 1,(\d+) more.*no bottom/i.exec(
      read(crowd(2000, () => "Out of memory")),
    );
    expect(1 + named.split(", ").length + 1000 + Number(more)).toBe(1999);
  });

  test("no failure says what was skipped, and then what was checked", () => {
    const checked = [
      ["ingress", 2],
      ["pod", 1200],
      ["endpoints", 3],
      ["node", 1],
    ].map(([kind, total]) => ({ kind, total, failing: 0 }));
    const inputs = [{ file: "node.7z", formats: ["7z"], lines: 0, skipped: "unsupported" }];
    expect(read(diagnosis({ verdict: "no-failure", causes: [], problems: [], checked, inputs }))).toMatch(
      /No failure found ?Could not read node.7z: it is compressed with 7z.* Checked 1,200 pods, 3 endpoints, 2 ingresses and 1 node, and/,
    );
  });

  test("a result that lists no problems claims no check", () => {
    expect(read(diagnosis({ verdict: "no-failure", causes: [] }))).toContain(
      "Nothing in this log shows a lasting failure",
    );
    expect(read({ ...unexplained, problems: undefined })).toMatch(/No known cause found.*no bottom/);
  });
});

test("a problem beneath another stands apart when it has a cause of its own", () => {
  const problems = [
    problem("a/a"),
    problem("a/b", { because: 0, causes: [0] }),
    problem("a/c", { because: 1, causes: [0] }),
  ];
  expect(entriesOf(diagnosis({ problems }))).toMatchObject([
    { causes: [], effects: [] },
    { causes: [{ id: "wrong-cpu" }], follows: 1, effects: [problems[2]] },
  ]);
});

test("unexplained problems share an entry only when nothing but the name differs", () => {
  const others = [problem("shop/b"), problem("shop/c", { nextSteps: [ASK] }), problem("shop/d", { suspects: [PANIC] })];
  const entries = entriesOf(diagnosis({ problems: [problem("shop/a"), ...others] }));
  expect(entries.map(({ alike }) => alike.length)).toEqual([1, 0, 0]);
});

test("a bot speaks of a confident cause that comes after a doubtful one", () => {
  const causes = [cause({ confidence: "low", fixes: [] }), cause({ id: "sure" })];
  const result = diagnosis({ causes, problems: [problem("a/a", { causes: [0] }), problem("a/b", { causes: [1] })] });
  expect(confidentCause(result).id).toBe("sure");
  expect(DOORS.github(result)).toMatch(/### \(2\).*minikube delete/s);
});

test("the page names the key line's file among several, and shows a JSON record's message alone", () => {
  const inputs = ["cart.log", "other.log"].map((file) => ({ file, formats: [], lines: 9 }));
  const lines = new Map([[9, { number: 9, text: JSON.stringify({ log: PANIC.text, stream: "stderr" }) }]]);
  const page = pageOf({ ...unexplained, inputs }, new Map([["cart.log", lines]]));
  expect(page).toContain("<cite>cart.log</cite>");
  expect(page).not.toContain("stderr");
  expect(pageOf(unexplained)).not.toContain("<cite>");
});

test("a problem with no error line can be filed, under what is failing", () => {
  const result = diagnosis({ verdict: "unexplained", causes: [], problems: [problem("shop/api")] });
  expect(titleOf(result)).toBe("Deployment shop/api has 0 of 1 replicas available");
  expect(markOf(result)).toMatch(/^rootline-/);
});

test("an assistant's answer stays small, and its indexes lead to the same causes", () => {
  const whole = crowd(5000);
  whole.problems[0].causes = [0, 4000];
  whole.problems[5].causes = [4500];
  whole.problems[1].objects = Array(3000).fill({ kind: "pod", name: "p" });
  whole.problems[2].suspects = [evidence({ text: "x".repeat(90_000) })];
  const short = abridged(whole);
  expect(diagnosisSchema.safeParse(short).success).toBe(true);
  expect(short.omitted).toEqual({ problems: 4980, causes: 4979, objects: 2994 });
  const titles = ({ problems, causes }) => problems.slice(0, 20).map((one) => causes[one.causes[0]].title);
  expect(titles(short)).toEqual(titles(whole));
  expect(JSON.stringify(short).length).toBeLessThan(30_000);
});
