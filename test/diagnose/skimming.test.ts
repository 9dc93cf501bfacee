// The skimmer is there for speed alone. Whatever it lets a step pass over, the answer is the one that every step gives.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../bench/random.mjs";
import { piecesOf, SHAPES } from "../../bench/shapes.mjs";
import { packagePath } from "../../src/core/paths.ts";
import { diagnoseFiles, textInput } from "../../src/diagnose/diagnose.ts";
import { engineFor } from "../../src/diagnose/match/engine.ts";
import { analyse, holdsErrorWord, normalise, UNREAD } from "../../src/diagnose/match/message.ts";
import { blocksOfFiles } from "../../src/diagnose/scan/file-blocks.ts";
import { createFiles } from "../../src/diagnose/scan/files.ts";
import { saysNothing } from "../../src/diagnose/scan/interest.ts";
import { createFileScanner } from "../../src/diagnose/scan/scan-file.ts";
import { openInputs } from "../../src/intake/open-inputs.ts";
import { DAMAGE } from "../support/damage.ts";
import { builtIn } from "../support/diagnose.ts";

const engine = engineFor(builtIn);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
const FOLDERS = [
  ...readdirSync(packagePath("test", "cases"))
    .filter((name) => !name.endsWith(".json"))
    .map((name) => `cases/${name}`),
  "fixtures/crashes",
];
const TEXTS = FOLDERS.flatMap((folder) => filesIn(packagePath("test", folder)))
  .filter((path) => path.endsWith(".log"))
  .map((path) => readFileSync(path, "utf8").replaceAll("\0", ""));

const diagnose = (files, options) =>
  diagnoseFiles(
    openInputs(files.map(([name, content]) => ({ name, chunks: [Buffer.from(content)] }))),
    builtIn,
    options,
  );

async function expectSameAnswer(files) {
  expect(await diagnose(files), files[0][0]).toEqual(await diagnose(files, { isPlain: true }));
}

/** All that the readers make of a text, which is more than a diagnosis shows. */
async function recordsOf(text, isPlain) {
  const read = [];
  const tracker = {
    file: { log: { lines: 0, end: 0 }, offset: 0 },
    isKnownAsOutput: () => false,
    end() {},
    observe(record) {
      const { line, kind, message, level, time, unit, subject, head, part, crash } = record;
      const analysed = saysNothing(record) ? UNREAD : analyse(engine, normalise(message));
      const facts = [line.number, kind, message, level, time, unit, subject, head, part.id, crash?.start];
      read.push(JSON.stringify([...facts, analysed.candidates, holdsErrorWord(analysed)]));
    },
    onStatus: (subject, status) =>
      read.push(
        JSON.stringify([subject, status], (key, value) => (key === "cues" || key === "copies" ? undefined : value)),
      ),
  };
  const scanner = createFileScanner(engine, tracker, { isPlain, fullLines: Infinity });
  for await (const block of blocksOfFiles([textInput(text)], createFiles().add)) scanner.read(block);
  return [...read, scanner.end().formats];
}

test.each(FOLDERS)("every file in %s", async (folder) => {
  for (const path of filesIn(packagePath("test", folder))) await expectSameAnswer([[path, readFileSync(path)]]);
});

test("every case, as a container's log that a tool collected", async () => {
  const served = Array.from({ length: 9 }, (_, i) => `I0302 10:00:0${i}.000000       1 main.go:7] served request ${i}`);
  for (const text of TEXTS)
    await expectSameAnswer([
      ["cluster-resources/pods/logs/shop/web-0/app.log", [...served, text, ...served].join("\n")],
    ]);
});

test("no reader or regex has a use for a line that lacks its cues", async () => {
  const damages = ["crlf", "ciTimestamps", "collapsedSpaces", "wrappedAt80", "oneLine"].map((name) => DAMAGE[name]);
  for (const [i, text] of TEXTS.entries()) {
    for (const form of [text, damages[i % damages.length](text)])
      expect(await recordsOf(form, false)).toEqual(await recordsOf(form, true));
  }
});

describe.each(Object.entries(SHAPES))("generated: %s", (_, shape) => {
  const filesOf = (pieces) =>
    shape.path ? pieces.map((piece, i) => [`bundle/${shape.path(i)}`, piece]) : [["input", pieces.join("")]];

  test("its fault is found", async () => {
    const { causes } = await diagnose(filesOf([...piecesOf(shape, 100_000)]));
    expect(causes[0].title).toMatch(shape.finds);
  });

  test.each([1, 2, 3])("with faults and other cases buried in it, seed %d", async (seed) => {
    const random = createRandom(seed);
    const pieces = [...piecesOf(shape, 300_000, { seed, faultsAt: [random(100) / 100, random(100) / 100] })];
    for (let i = 1; i < seed; i += 1) pieces.splice(random(pieces.length), 0, `\n${TEXTS[random(TEXTS.length)]}`);
    await expectSameAnswer(filesOf(pieces));
  });
});

test.each(
  Object.entries({
    CRI: (line) => `2024-03-02T10:00:00.123456789Z stderr F ${line}`,
    journal: (line) => `Mar 02 10:00:00 node-1 app[7]: ${line}`,
    Docker: (line) => JSON.stringify({ log: `${line}\n`, stream: "stderr", time: "2024-03-02T10:00:00.1Z" }),
    dated: (line) => `2024-03-02 10:00:00 ${line}`,
  }),
)("each crash at the end of a long log, with a %s header on every line", async (_, withHeader) => {
  const served = Array.from({ length: 130 }, (_, i) => `served request ${i}`);
  for (const path of filesIn(packagePath("test", "fixtures", "crashes")).filter((each) => each.endsWith(".log"))) {
    const log = [...served, ...readFileSync(path, "utf8").trimEnd().split("\n")].map(withHeader).join("\n");
    const answer = async (options) => ({ ...(await diagnose([["app.log", log]], options)), inputs: [] });
    expect(await answer({ fullLines: 120 }), path).toEqual(await answer({ isPlain: true }));
  }
});
