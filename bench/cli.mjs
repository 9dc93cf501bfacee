// Times whole CLI diagnoses of each shape of input beside ripgrep and jq, and prints the tables of docs/performance.md.
// Usage: node bench/cli.mjs [--mb 100] [SHAPE...]. Needs ripgrep, jq, GNU time, and 3 GB of space for the inputs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { FAULT, writeJournal } from "./journal.mjs";
import { SHAPES, writeShape } from "./shapes.mjs";

const { values, positionals } = parseArgs({
  options: { mb: { type: "string", default: "100" } },
  allowPositionals: true,
});
const isAskedFor = (shape) => positionals.length === 0 || positionals.includes(shape);
const SIZE = values.mb * 1e6;
const RIPGREP_PHRASES = 280;
const LIMITS = { ROOTLINE_MAX_ARCHIVE_MEMBERS: "1000000" };
const dist = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "rootline-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const sizeOf = (bytes) =>
  bytes >= 1e9 ? `${bytes / 1e9} GB` : bytes >= 1e6 ? `${bytes / 1e6} MB` : `${bytes / 1e3} KB`;
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function printHead(...cells) {
  console.log();
  printRow(...cells);
  console.log(`${"|---".repeat(cells.length)}|`);
}

function timed(command, stdout = "pipe") {
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%M", ...command], {
    encoding: "utf8",
    env: { ...process.env, ...LIMITS },
    maxBuffer: 1 << 29,
    stdio: ["ignore", stdout, "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`${command[0]} failed: ${run.error?.message ?? run.stderr}`);
  return { seconds, megabytes: run.stderr.trim().split("\n").at(-1) / 1024, stdout: run.stdout };
}

function diagnose(input, isFault) {
  const { stdout, ...run } = timed([process.execPath, dist("rootline.js"), "diagnose", "--format", "json", input]);
  const [cause] = JSON.parse(stdout).causes;
  if (!cause || !isFault(cause))
    throw new Error(`the first cause in ${input} is not the planted fault: ${cause?.title}`);
  return run;
}

/** The two take turns, so that whatever else the machine does slows both. Gives the pair with the median ratio. */
function compare(ours, peer, runs) {
  const pairs = Array.from({ length: runs }, () => {
    const run = ours();
    return { ...run, ratio: run.seconds / timed(peer, "ignore").seconds };
  }).sort((a, b) => a.ratio - b.ratio);
  return { ...pairs[runs >> 1], megabytes: Math.max(...pairs.map(({ megabytes }) => megabytes)) };
}

function benchJournals() {
  // ripgrep looks for an even sample of the catalog's anchors.
  const anchors = JSON.parse(readFileSync(dist("catalog.json"), "utf8")).matchers.flatMap((each) => each.anchors);
  const phrases = anchors.map(({ text }) => text).filter(({ length }) => length >= 11);
  const sample = phrases.filter((_, i) => i % Math.floor(phrases.length / RIPGREP_PHRASES) === 0);
  const [list, input] = [join(scratch, "phrases.txt"), join(scratch, "journal.log")];
  writeFileSync(list, `${[...sample.map((text) => text.slice(-24)), FAULT].join("\n")}\n`);

  printHead("Journal", "Time", "Against", "Peak memory");
  for (const bytes of [200_000, SIZE / 10, SIZE, SIZE * 10]) {
    writeJournal(input, bytes);
    const [name, ...peer] =
      bytes === 200_000 ? ["`node -e 0`", process.execPath, "-e", "0"] : ["ripgrep", "rg", "-ciF", "-f", list, input];
    const ours = () => diagnose(input, ({ evidence }) => evidence[0].text.includes(FAULT));
    const { seconds, ratio, megabytes } = compare(ours, peer, 5);
    printRow(sizeOf(bytes), `${seconds.toFixed(2)} s`, `${ratio.toFixed(1)} × ${name}`, `${megabytes.toFixed(0)} MB`);
  }
  rmSync(input);
}

function benchShapes() {
  const yardstick = join(scratch, "pods.json");
  writeShape(SHAPES.json, yardstick, SIZE);
  const sizes = [SIZE / 10, SIZE, SIZE * 10];
  printHead("Shape", `Against jq, at ${sizeOf(SIZE)}`, ...sizes.map(sizeOf), "Growth");
  for (const [name, shape] of Object.entries(SHAPES).filter(([each]) => isAskedFor(each))) {
    const runs = sizes.map((bytes) => {
      const input = join(scratch, "input");
      writeShape(shape, input, bytes);
      const ours = () => diagnose(input, ({ title }) => shape.finds.test(title));
      const run = bytes === SIZE ? compare(ours, ["jq", "-c", ".", yardstick], 3) : ours();
      rmSync(input, { recursive: true });
      return run;
    });
    const cells = runs.map(({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
    printRow(name, `${runs[1].ratio.toFixed(1)} ×`, ...cells, `${(runs[2].seconds / runs[1].seconds).toFixed(1)} ×`);
  }
}

if (isAskedFor("journal")) benchJournals();
if (Object.keys(SHAPES).some(isAskedFor)) benchShapes();
