import fc from "fast-check";
import { expect, test } from "vitest";
import { renderGitHubReply } from "../../src/report/brief-markdown.ts";
import { renderSlackReply } from "../../src/report/slack.ts";
import { activeText } from "../integrations/github-stand-in.ts";
import { readReply } from "../integrations/slack-stand-in.ts";
import { causeOf, resultOf } from "../support/results.ts";
import { filledWith } from "./fixtures.ts";

const WEB = "https://github.com";
const PIECES = [
  "@octocat",
  "#12",
  "<!here>",
  "<img>",
  "`",
  "```",
  "~~~",
  "\n",
  "\r",
  " ",
  "/close",
  "[a](b)",
  "\\",
  "*",
  "\0",
  "x",
];

/** An answer with `text` in every field that a log can reach, `count` times over. */
function answerWith(text, count = 1, fields = {}) {
  const many = (item) => Array.from({ length: count }, () => item);
  const steps = many({ text, command: text });
  const cause = causeOf({
    ...{ title: text, explanation: text, confidence: "low", subjects: many(text), fixes: steps },
    evidence: many({ file: text, line: 1, text, count: 1 }),
    knownIssues: many({ url: "https://github.com/a/b/issues/1", summary: text, state: "open", relation: "same" }),
    ...fields,
  });
  const inputs = many({ file: text, formats: [], lines: 0, skipped: "binary" });
  const diagnosis = resultOf({ verdict: "diagnosed", causes: many(cause), nextSteps: steps, inputs });
  return { diagnosis, heldSecret: true, unread: many({ name: text, reason: text }), sameCause: ["a/b#2"] };
}

const withProblems = (text) =>
  filledWith(text)
    .filter(({ problems }) => problems)
    .map((diagnosis) => ({ ...answerWith(text, 12), diagnosis }));

test("no text from a log pings, links or leaves its code", () => {
  const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
  const property = fc.property(hostile, (text) => {
    for (const answer of [answerWith(text), ...withProblems(text)]) {
      const active = activeText(renderGitHubReply(answer, WEB));
      expect(active).not.toMatch(/@octocat|#12|<img|href="b"|(^|<p>)\/close/m);
      expect(active).toContain("Diagnosed by Rootline.");
      const message = renderSlackReply(answer, { mark: "m" });
      expect(message.text).not.toMatch(/[<>]/);
      expect(readReply(message).text).toContain("Diagnosed by Rootline.");
    }
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.each(["x", "\0", "@ ", "`", "&"])("any amount of %j stays within the size limits", (piece) => {
  for (const length of [700, 1500, 50_000])
    for (const answer of [
      answerWith(piece.repeat(length), 12),
      ...withProblems(piece.repeat(Math.min(length, 4000))),
    ]) {
      expect(renderGitHubReply(answer, WEB).length).toBeLessThan(65_536);
      const message = renderSlackReply(answer, { mark: "m", handOff: "S1" });
      expect(readReply(message).size).toBeLessThan(40_000);
      expect(message.text.length).toBeLessThan(4000);
    }
});

test("a command is shown whole or not at all, and one that deletes data says so", () => {
  const fixes = [
    { text: "Start again.", command: "minikube delete", destructive: true },
    { text: "Tidy up.", command: `rm -r /${"x".repeat(2000)}` },
  ];
  const reply = renderGitHubReply(answerWith("a", 1, { fixes }), WEB);
  expect(reply).toContain("(this deletes data):** Start again.\n\n```sh\nminikube delete\n```");
  expect(reply).not.toContain("rm -r");
});

test("links to issues on github.com leave no backlink", () => {
  expect(renderGitHubReply(answerWith("a"), WEB).match(/https:[^)]+/g)).toEqual([
    "https://redirect.github.com/a/b/issues/1",
    "https://redirect.github.com/a/b/issues/2",
  ]);
});
