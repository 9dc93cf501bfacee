// `patterns lint` and `patterns test`. They read the YAML as it is on disk, not the compiled catalog.

import { basename, resolve, sep } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { compileCatalog } from "../catalog/compile.ts";
import { idsOf } from "../catalog/ids.ts";
import { describeProblems, lintSources } from "../catalog/lint.ts";
import { type Problem, readFolders, type Sources } from "../catalog/read-folder.ts";
import { withoutProblems } from "../catalog/usable.ts";
import { UsageError } from "../core/errors.ts";
import { packagePath } from "../core/paths.ts";
import { testExamples } from "../diagnose/examples.ts";
import { lintWordings } from "../diagnose/wordings.ts";
import { EXIT_FOUND, print } from "./output.ts";

interface Options {
  patterns: string[];
}

export async function runLint(only: string[], options: Options): Promise<void> {
  const { chosen, problems } = read(only, options);
  report(
    [...problems, ...lintWordings(withoutProblems(chosen, problems))],
    `${chosen.patterns.length} patterns checked`,
  );
}

export async function runTest(only: string[], options: Options): Promise<void> {
  const { compile, chosen, problems } = read(only, options);
  const tested = await testExamples(withoutProblems(chosen, problems), compile());
  report([...problems, ...tested.problems], `${tested.run} examples run`);
}

interface Linted {
  sources: Sources;
  problems: Problem[];
  compile(): Catalog;
}

function readBuiltIn(): Linted {
  const sources = readFolders([packagePath("patterns")]);
  const problems = lintSources(sources);
  return { sources, problems, compile: () => compileCatalog(withoutProblems(sources, problems)) };
}

/** Adds the folders as `diagnose` does. A built-in pattern that they replace, even in part, is no longer checked. */
function withFolders(builtIn: Linted, folders: string[]): Linted {
  const [own, base] = [readFolders(folders), builtIn.compile()];
  const problems = lintSources(own, base);
  const taken = new Set(own.patterns.flatMap(({ data }) => idsOf(data)));
  const { patterns, facts, chains } = builtIn.sources;
  return {
    sources: {
      patterns: [...patterns.filter(({ data }) => !idsOf(data).some((id) => taken.has(id))), ...own.patterns],
      facts: [...facts, ...own.facts],
      chains: [...chains, ...own.chains],
      problems: [],
    },
    problems: [...builtIn.problems, ...problems],
    compile: () => compileCatalog(withoutProblems(own, problems), base),
  };
}

function read(only: string[], { patterns }: Options): Omit<Linted, "sources"> & { chosen: Sources } {
  const { sources, problems, compile } = patterns.length > 0 ? withFolders(readBuiltIn(), patterns) : readBuiltIn();
  const formerIds = new Map(sources.patterns.map(({ path, data }) => [path, data.formerIds]));
  const names = (path: string): string[] => [
    ...(formerIds.get(path) ?? []),
    ...resolve(path).split(sep).slice(-3, -1),
    basename(path).replace(/\.ya?ml$/, ""),
  ];
  const everything = [...sources.patterns, ...sources.facts, ...sources.chains, ...problems];
  const unknown = only.find((name) => !everything.some(({ path }) => names(path).includes(name)));
  if (unknown) throw new UsageError(`No pattern or area is named ${JSON.stringify(unknown)}.`);

  const pick = <T extends { path: string }>(files: T[]): T[] =>
    files.filter(({ path }) => only.length === 0 || names(path).some((name) => only.includes(name)));
  return {
    compile,
    chosen: {
      patterns: pick(sources.patterns),
      facts: pick(sources.facts),
      chains: pick(sources.chains),
      problems: [],
    },
    problems: pick(problems),
  };
}

function report(problems: Problem[], done: string): void {
  if (problems.length > 0) {
    print(describeProblems(problems));
    process.exitCode = EXIT_FOUND;
  }
  print(`${done}, ${problems.length} problem${problems.length === 1 ? "" : "s"}`);
}
