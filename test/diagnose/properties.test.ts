import fc from "fast-check";
import { expect, test } from "vitest";
import { frequencyIn, matcherFor } from "../../src/catalog/anchors.ts";
import { diagnosisSchema } from "../../src/core/diagnosis.ts";
import { diagnoseFiles } from "../../src/diagnose/diagnose.ts";
import { tryMatcher } from "../../src/diagnose/match/matcher.ts";
import { anchorList, createSkimmer, FIELDS } from "../../src/diagnose/scan/skim-module.ts";
import { DULL } from "../../src/diagnose/scan/skimmer.ts";
import { MINOR_ANCHOR } from "../../src/intake/lines/cues.ts";
import { builtIn, diagnose, ids, journal, lines } from "../support/diagnose.ts";

const seeded = (numRuns) => ({ seed: 20261225, numRuns });

const FRAGMENTS = [
  ...[
    "{",
    "}",
    "[",
    "]",
    '"items": [',
    '"message": "x",',
    '"involvedObject": {"name": "a"}',
    '{"log":',
    '{"MESSAGE":[1,2],"__REALTIME_TIMESTAMP":"9e99"}',
  ],
  ...[
    "apiVersion: v1",
    "items:",
    "- ",
    "  - a: &x [*x]",
    "---",
    "message: |",
    "__CURSOR=s",
    "MESSAGE=",
    "__proto__: 1",
    "constructor 02 10:00:00 h u: ",
  ],
  ...[
    "Name: a",
    "Namespace: b",
    "Events:",
    "  State: Waiting",
    "  Reason: OOMKilled",
    "Ready True",
    "  Warning Failed 3s (x2 over 9s) kubelet ",
  ],
  ...[
    "==> Audit <==",
    "==> kubelet <==",
    "* minikube v1.2.3 on x",
    "X Exiting due to A_B: ",
    "$ ",
    "TASK [a]",
    "a : ok=1 unreachable=0 failed=0",
    "● a.service - b",
  ],
  ...[
    journal(0, ""),
    "E9999 99:99:99.1 1 a.go:1] ",
    "2024-13-45T99:00:00Z ",
    'time="x" level=fatal ',
    "exec format error",
    "dial tcp 1.2.3.4:2379: i/o timeout",
  ],
  ...["\n", "\n", "\n", "\r", "\x1b[", "&#xD800;", "&#99999;", "```", "> ", "\\", '"', "😄", "x".repeat(120)],
];
const jumble = fc.array(
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...FRAGMENTS) }, fc.string({ unit: "binary", maxLength: 8 })),
  { maxLength: 80, size: "max" },
);

test("any jumble of the formats gives a valid diagnosis that points into the input", async () => {
  await fc.assert(
    fc.asyncProperty(
      jumble,
      fc.constantFrom("", "\n"),
      fc.constantFrom(0, 3, Infinity),
      async (parts, separator, fullLines) => {
        const chunks = [Buffer.from(parts.join(separator).replaceAll("\0", ""))];
        const result = diagnosisSchema.parse(
          await diagnoseFiles([{ file: "a", formats: [], chunks }], builtIn, { fullLines }),
        );
        const evidence = [...result.causes.flatMap((cause) => cause.evidence), ...result.suspects];
        expect(evidence.filter(({ line, text }) => line > result.inputs[0].lines || !text.isWellFormed())).toEqual([]);
        expect(result.causes.length > 0).toBe(result.verdict === "diagnosed");
      },
    ),
    seeded(Number(process.env.FUZZ_RUNS ?? 400)),
  );
}, 3_600_000);

test("any chunking gives the same diagnosis", async () => {
  const messages = [
    "все хорошо 😄",
    "failed to wind the spring",
    "exec /app: exec format error",
    "I0302 10:00:00.000000 7 a.go:1] fine",
  ];
  const bytes = Buffer.from(
    lines(Array.from({ length: 9000 }, (_, i) => journal(i >> 4, messages[i % 7] ?? "dull", { unit: `u${i % 3}` }))),
  );
  const run = (chunks) => diagnoseFiles([{ file: "a", formats: [], chunks }], builtIn);
  const whole = await run([bytes]);
  expect(whole.verdict).toBe("diagnosed");
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 30 }), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      expect(await run(ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end)))).toEqual(whole);
    }),
    seeded(10),
  );
});

test("a flood of distinct errors does not push out a cause", async () => {
  const word = (i) => i.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const flood = Array.from({ length: 15_000 }, (_, i) =>
    journal(0, `failed to wind spring_${word(i)}`, { unit: "other" }),
  );
  const { causes, suspects } = await diagnose(lines(flood, journal(0, "exec /app: exec format error"), flood));
  expect(causes[0].evidence[0].line).toBe(15_001);
  expect(suspects.length).toBeLessThanOrEqual(8);
});

test("deep nesting and YAML aliases do not hide what follows", async () => {
  const aliases = [
    "apiVersion: v1",
    "a0: &a0 [x, x]",
    ...Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`),
  ];
  for (const start of ["[\n".repeat(5000), `{"kind":${"[".repeat(100_000)}\n`, lines(aliases)]) {
    expect(ids((await diagnose(`${start}Error: running with swap on is not supported\n`)).causes)).toEqual([
      "kubelet-swap-enabled",
    ]);
  }
});

test("the literal steps agree with the regex", () => {
  const atom = fc.constantFrom(
    "a",
    "ab",
    "b ",
    "(a|bc)",
    "(ab|a)?",
    "[ab]",
    ".*",
    "c?",
    "\\w+",
    "(a+|b)c",
    "(?<n>b.*c)",
    "a{2}",
    "\\b",
    ".",
  );
  const regex = fc
    .array(fc.array(atom, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 2 })
    .map((all) => all.map((atoms) => atoms.join("")).join("|"));
  const frequency = frequencyIn([]);
  fc.assert(
    fc.property(regex, fc.string({ unit: fc.constantFrom("a", "B", "c", " "), maxLength: 10 }), (source, text) => {
      fc.pre(source.split("<n>").length <= 2);
      expect(tryMatcher(matcherFor(source, frequency), text, text.toLowerCase()) !== undefined).toBe(
        new RegExp(source, "i").test(text),
      );
    }),
    seeded(3000),
  );
});

test("the skimmer finds every anchor of the catalog at every alignment", () => {
  const anchors = builtIn.matchers.flatMap((matcher) => matcher.anchors).filter(({ text }) => text.length >= 7);
  const skim = createSkimmer({ anchors: [anchorList(anchors)], cues: [] });
  const holds = (text) => {
    const block = lines(journal(0, "first"), journal(1, text), journal(2, "next"), journal(3, "last"));
    const { list } = skim(Buffer.from(block), { isClose: false, inFull: 0, inStart: 0 });
    return list.some((index, at) => at % FIELDS === 2 && index === 2 && list[at + 1] !== DULL);
  };
  const upper = (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  expect(
    anchors.filter(({ text, guard = [""] }) =>
      ["", "~", "~~", "~~~"].some((pad) => !holds(upper(`${pad}${text}~${guard.at(-1)}`))),
    ),
  ).toEqual([]);
  expect(holds("~ zzzz qqqq ".repeat(50))).toBe(false);
});

test("a close skim also finds the anchors of one word, at every alignment", () => {
  const anchors = builtIn.matchers.flatMap((matcher) => matcher.anchors).filter(({ text }) => text.length < 11);
  const skim = createSkimmer({
    anchors: ["", "", anchorList(anchors)],
    cues: [[MINOR_ANCHOR, anchors.map(({ text }) => text).filter(({ length }) => length < 7)]],
  });
  const holds = (text, isClose) => {
    const block = lines(journal(0, "first"), journal(1, text), journal(2, "next"), journal(3, "last"));
    const { list } = skim(Buffer.from(block), { isClose, inFull: 0, inStart: 0 });
    return list.some((index, at) => at % FIELDS === 2 && index === 2 && list[at + 1] !== DULL);
  };
  const padded = anchors.map(({ text, guard = [""] }, at) => `${"~".repeat(1 + (at % 4))}${text}~${guard.at(-1)}`);
  expect(padded.filter((text) => !holds(text, true) || holds(text, false))).toEqual([]);
  expect(holds("~ zzzz qqqq ".repeat(50), true)).toBe(false);
});

test("skimming gives what reading every line gives", async () => {
  const messages = [
    "dull",
    "failed to wind spring 7",
    "failed to wind spring 8",
    "exec /app: exec format error",
    "Started container a",
  ];
  const entry = fc.tuple(
    fc.nat(40),
    fc.constantFrom("a", "b"),
    fc.constantFrom("", "I", "E"),
    fc.constantFrom(...messages),
    fc.nat(4),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { maxLength: 60, size: "max" }), fc.boolean(), async (entries, isReversed) => {
      let time = 0;
      const log = entries.flatMap(([gap, unit, level, message, repeats]) =>
        Array.from({ length: repeats + 1 }, () => {
          time += gap;
          return journal(time, `${level && `${level}0302 10:00:00.${100_000 + time} 7 a.go:1] `}${message}`, { unit });
        }),
      );
      const text = lines(isReversed ? log.toReversed() : log);
      const withoutFormats = async (options) => ({ ...(await diagnose(text, options)), inputs: [] });
      expect(await withoutFormats({ fullLines: 0 })).toEqual(await withoutFormats({ isPlain: true }));
    }),
    seeded(150),
  );
});

test("a regex that backtracking could blow up is left to RE2 on all but short texts", () => {
  const safe = (source) => matcherFor(source, frequencyIn([])).safeLength;
  expect(["(a+)+b", "(a|aa)*b", "(?P<name>a)"].map(safe)).toEqual([0, 0, 0]);
  expect(safe("failed to (.+?): (.+) not found")).toBeLessThanOrEqual(2048);
  expect(safe(".*.*.*.*=x")).toBe(0);
  expect(safe('secret "(?<name>[^"]+)" not found')).toBe(4096);
});

test("a second thread changes nothing in the diagnosis", async () => {
  const line = (i) =>
    journal(i >> 8, i % 50_000 === 7 ? `exec /app${i}: exec format error` : `dull line number ${i} ${"-".repeat(90)}`);
  const text = lines(
    Array.from({ length: 200_000 }, (_, i) => line(i)),
    "x".repeat(600_000),
    line(7),
  );
  const alone = await diagnose(text);
  expect(alone.inputs[0].lines).toBe(200_002);
  expect(await diagnose(text, { useThread: true })).toEqual(alone);
});
