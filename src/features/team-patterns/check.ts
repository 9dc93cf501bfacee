// Everything that a pattern must pass before it is saved. It runs in the sandbox thread, which is ended if it takes too long.
import { RE2JS } from "re2js";
import { type Catalog, regexesOf } from "../../catalog/catalog.ts";
import { compileCatalog, toPattern } from "../../catalog/compile.ts";
import { lintSources, UNWRITTEN } from "../../catalog/lint.ts";
import type { PatternFile } from "../../catalog/schema.ts";
import { singleSpaced } from "../../catalog/spacing.ts";
import { linearRegex } from "../../core/regex.ts";
import { testExamples } from "../../diagnose/examples.ts";
import { messageIn } from "../inbox/template.ts";
import type { Fault, TriedLine } from "./report.ts";
import { readPattern, sourcesOf, usableOf } from "./source.ts";

export interface CheckTask {
  yaml: string;
  /** The team's patterns that are in use. */
  others: PatternFile[];
  /** Log lines to try its `match` on. */
  lines: string[];
}

export interface MatchTask {
  files: PatternFile[];
  text: string;
}

export interface Checked {
  id?: string;
  /** Set when the pattern can be run. A draft with TODOs can be run, though not saved. */
  file?: PatternFile;
  problems: Fault[];
  lines: TriedLine[];
}

/** `steps` is the size of a regex's compiled program, with which RE2's time for each character grows. */
const LIMITS = { idLength: 80, regexes: 40, regexLength: 1000, steps: 1000 };

export async function checkPattern({ yaml, others, lines }: CheckTask, base: Catalog): Promise<Checked> {
  const { file, faults, todos = [], lostText = [] } = readPattern(yaml);
  const tried = (regexes: string[]) => lines.map((line) => tryLine(messageIn(line), regexes));
  if (!file) return { problems: [...lostText, ...faults, ...todos], lines: tried([]) };

  const own = sourcesOf([file]);
  const outcome = (messages: string[], regexes: string[]): Checked => ({
    id: file.id,
    problems: [...lostText, ...messages.map((message) => ({ message })), ...todos],
    lines: tried(regexes),
  });
  const brokenLimits = [...limitsBrokenBy(file)];
  if (brokenLimits.length > 0) return outcome(brokenLimits, []);

  const regexes = own.patterns.flatMap((each) => toPattern(each).match.map(({ regex }) => regex));
  const all = [...others.filter(({ id }) => id !== file.id), file];
  const messages = lintSources(sourcesOf(all), base)
    .filter(({ path }) => path === own.patterns[0]?.path)
    .map(({ message }) => message)
    // `todos` reports these already, with their line numbers.
    .filter((message) => !message.endsWith(`replace each ${UNWRITTEN}`));
  if (messages.length > 0) return outcome(messages, regexes);

  const rest = todos.length > 0 ? all.slice(0, -1) : all;
  const catalog = compileCatalog(sourcesOf([...new Set([...usableOf(rest, base).usable, file])]), base);
  const { problems } = await testExamples(own, catalog);
  return {
    ...outcome(
      // An example that is still a TODO is in `todos` already.
      problems
        .filter(({ message }) => !todos.some((todo) => message.endsWith(todo.message)))
        .map(({ message }) => message.replace(/\n +/, ": ")),
      regexes,
    ),
    file,
  };
}

/** The ids of the patterns whose own `match` fits a line of the text. */
export function matchingPatterns({ files, text }: MatchTask): string[] {
  const messages = text.split("\n").map(messageIn);
  const isMatch = ({ regex }: { regex: string }) => {
    const compiled = linearRegex(singleSpaced(regex));
    return messages.some((message) => compiled.find(message));
  };
  return sourcesOf(files)
    .patterns.map(toPattern)
    .flatMap(({ id, match }) => (match.some(isMatch) ? [id] : []));
}

function* limitsBrokenBy(file: PatternFile): Generator<string> {
  const regexes = regexesOf(toPattern({ path: "", area: "", data: file }));
  if (file.id.length > LIMITS.idLength) yield `the id is longer than ${LIMITS.idLength} characters`;
  if (/^(chain-|team-pattern$|unexplained$|no-failure$|no-log$)/.test(file.id)) yield `the id ${file.id} is reserved`;
  if (regexes.length > LIMITS.regexes)
    return yield `it has ${regexes.length} regexes, and the limit is ${LIMITS.regexes}`;
  for (const regex of regexes) {
    if (regex.length > LIMITS.regexLength) {
      yield `a regex is longer than ${LIMITS.regexLength} characters: write the stable core of the message`;
    } else if (stepsOf(regex) > LIMITS.steps) {
      yield `'${regex}' would be slow: it has ${stepsOf(regex)} steps, and the limit is ${LIMITS.steps}. Use + or * for a long {n,m}`;
    }
  }
}

/** 0 for a regex that does not compile, which lint reports. */
function stepsOf(regex: string): number {
  try {
    return RE2JS.compile(regex, RE2JS.CASE_INSENSITIVE).programSize();
  } catch {
    return 0;
  }
}

function tryLine(message: string, regexes: string[]): TriedLine {
  const matches = regexes.filter(stepsOf).map((regex) => linearRegex(singleSpaced(regex)).find(message));
  return { message, match: matches.find((match) => match !== undefined) };
}
