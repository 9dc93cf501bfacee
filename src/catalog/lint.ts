// What the schema cannot check: anchors, references, placeholders, and what each role must have.

import { basename, sep } from "node:path";
import { messageOf } from "../core/errors.ts";
import { packagePath } from "../core/paths.ts";
import { linearRegex } from "../core/regex.ts";
import { anchorLength } from "./anchors.ts";
import {
  type Catalog,
  CONTEXT_ANCHOR,
  conditionsOf,
  contextRegexes,
  type Pattern,
  SHORT_ANCHOR,
  unanchoredRegexes,
} from "./catalog.ts";
import { toPattern } from "./compile.ts";
import { findPattern, idsOf } from "./ids.ts";
import { lintChainCommands, lintPatternCommands } from "./lint-commands.ts";
import { overlay } from "./overlay.ts";
import { placeholdersIn } from "./placeholders.ts";
import type { Problem, SourceFile, Sources } from "./read-folder.ts";
import type { PatternFile } from "./schema.ts";
import { VALUE_NAMES } from "./value-names.ts";

/** Filled from the subject of the line. */
const SUBJECT_NAMES = ["pod", "namespace", "node", "unit", "exception"];
/** `patterns new` leaves this word wherever the author must write something. */
export const UNWRITTEN = "TODO";

interface Known {
  patterns: Map<string, Pattern>;
  facts: Set<string>;
}

/** Lints the sources. References may also point into `base`. */
export function lintSources(sources: Sources, base?: Catalog): Problem[] {
  const rules = [...(base?.factRules ?? []), ...sources.facts.flatMap(({ data }) => data.rules)];
  const own = sources.patterns.map(toPattern);
  const patterns = base ? overlay(base.patterns, own) : own;
  const known: Known = {
    patterns: new Map(patterns.flatMap((each) => idsOf(each).map((id) => [id, each]))),
    facts: new Set(rules.flatMap(({ set }) => Object.keys(set))),
  };
  const problems = [...sources.problems];
  const report = (path: string, messages: Iterable<string>): void => {
    for (const message of new Set(messages)) problems.push({ path, message });
  };

  const firstPath = new Map<string, string>();
  for (const file of sources.patterns) {
    for (const id of idsOf(file.data)) {
      const twin = firstPath.get(id);
      if (twin) report(file.path, [`the id ${id} is already used by ${twin}`]);
      firstPath.set(id, file.path);
    }
    for (const id of file.data.formerIds ?? []) {
      const holder = base && findPattern(base.patterns, id);
      if (holder && holder.id !== file.data.id) report(file.path, [`the id ${id} is already used by ${holder.id}`]);
    }
    report(file.path, lintPattern(file, known));
    if (isBuiltIn(file.path)) report(file.path, lintPatternCommands(file.data));
  }
  for (const { path, data } of sources.facts) {
    for (const { match, unit } of data.rules) {
      report(path, [...lintRegexes(match, CONTEXT_ANCHOR), ...lintRegexes(unit ? [unit] : [], 0)]);
      if (match.length === 0 && !unit) report(path, ["a rule needs `match` or `unit`"]);
    }
    report(path, lintRegexes(Object.values(data.aliases).flatMap(Object.values), 0));
  }
  for (const { path, data } of sources.chains) {
    for (const { match } of Object.values(data).flat()) report(path, lintRegexes(match, 1));
    if (isBuiltIn(path)) report(path, lintChainCommands(data));
  }
  return problems;
}

/** Some rules apply only to built-in patterns: a team's stored pattern that failed a new rule would be switched off. */
export const isBuiltIn = (path: string): boolean => path.startsWith(packagePath("patterns") + sep);

function* lintPattern(file: SourceFile<PatternFile>, known: Known): Generator<string> {
  const pattern = toPattern(file);
  if (basename(file.path).replace(/\.ya?ml$/, "") !== pattern.id) yield `the file must be named ${pattern.id}.yaml`;
  if (file.data.examples.match.length === 0) yield "no matching example: add one under examples.match";
  if (file.data.examples.miss.length === 0) yield "no near-miss example: add one under examples.miss";
  if (JSON.stringify(pattern).includes(`"${UNWRITTEN}`)) yield `an unfilled placeholder: replace each ${UNWRITTEN}`;
  yield* lintRole(pattern);
  yield* lintReferences(pattern, known, isBuiltIn(file.path));

  const regexProblems = [
    ...lintRegexes(
      pattern.match.map(({ regex }) => regex),
      SHORT_ANCHOR,
    ),
    ...lintRegexes(contextRegexes(pattern), CONTEXT_ANCHOR),
    ...lintRegexes(unanchoredRegexes(pattern), 0),
  ];
  yield* regexProblems;
  if (regexProblems.length === 0) yield* lintPlaceholders(pattern, known, isBuiltIn(file.path));
}

function* lintRole(pattern: Pattern): Generator<string> {
  if (pattern.match.length === 0 && pattern.refines.length === 0 && !pattern.phrases)
    yield "no anchor: give it `match` or `refines`";
  if ((pattern.phrases || pattern.narrows) && !pattern.lastWords)
    yield "`phrases` and `narrows` need `lastWords: true`";
  if (pattern.match.length === 0 && pattern.refines.length > 0 && pattern.requires.length === 0) {
    yield "a refinement with no `match` needs `requires`";
  }
  if (pattern.role === "symptom" && pattern.nextSteps.length === 0) yield "a symptom needs `nextSteps`";
  if ((pattern.role === "success") !== (pattern.clears !== undefined))
    yield "a success, and only a success, has `clears`";
  if (pattern.role !== "cause") return;
  if (!pattern.explanation) yield "a cause needs an explanation";
  if (pattern.knownIssues.length === 0) yield "a cause needs a known issue";
  if (pattern.fixes.length === 0) yield "a cause needs a fix";
  if (pattern.fixes.some((fix, i) => !fix.destructive && pattern.fixes[i - 1]?.destructive)) {
    yield "a destructive fix must come after the gentle ones";
  }
}

function* lintReferences(pattern: Pattern, known: Known, needsPresentIds: boolean): Generator<string> {
  const narrowed = Object.keys(pattern.narrows ?? {});
  for (const id of [...pattern.refines, ...pattern.explains, ...(pattern.clears?.patterns ?? []), ...narrowed]) {
    const present = known.patterns.get(id)?.id;
    if (!present) yield `dangling reference: no pattern has the id ${id}`;
    else if (needsPresentIds && present !== id) yield `${id} is a former id: write ${present}`;
  }
  if ([...ancestorsOf(pattern, known)].some(({ id }) => id === pattern.id))
    yield "it refines itself, directly or through others";
  const facts = [
    ...conditionsOf(pattern).flatMap((each) => ("fact" in each ? [each.fact, each.differsFrom] : [])),
    ...pattern.knownIssues.map(({ versionFact }) => versionFact),
  ];
  for (const name of facts) {
    if (name && !known.facts.has(name)) yield `dangling reference: no rule sets the fact ${name}`;
  }
}

function* lintRegexes(regexes: string[], shortestAnchor: number): Generator<string> {
  for (const regex of regexes) {
    try {
      linearRegex(regex);
      if (anchorLength(regex) < shortestAnchor) {
        yield `no anchor in '${regex}': every match must hold ${shortestAnchor} or more literal characters in a row`;
      }
    } catch (error) {
      yield `bad regex '${regex}': ${messageOf(error)}`;
    }
  }
}

function* lintPlaceholders(pattern: Pattern, known: Known, isStrict: boolean): Generator<string> {
  const ancestors = [...ancestorsOf(pattern, known)];
  const wordings = (pattern.match.length > 0 ? [pattern] : ancestors).flatMap(({ match }) => match);
  const matchGroups = [
    ...wordings.map(({ regex }) => groupsOf(regex)),
    ...Object.values(pattern.narrows ?? {}).map((regex) => ["thing", ...groupsOf(regex)]),
    ...(pattern.phrases ? [["thing"]] : []),
  ];
  const lineGroups = [pattern, ...ancestors]
    .flatMap(conditionsOf)
    .flatMap((each) => ("line" in each ? groupsOf(each.line) : []));
  const captured = new Set([...matchGroups.flat(), ...lineGroups]);
  // Merging patterns can give a parent regexes that lack its captures. A team's refinement of it must still pass.
  const isWidened = !isStrict && pattern.match.length === 0 && ancestors.some(({ formerIds }) => formerIds);
  const always = new Set([
    ...[...captured].filter((name) => isWidened || matchGroups.every((groups) => groups.includes(name))),
    ...pattern.requires.flatMap((each): readonly (string | undefined)[] => {
      if ("fact" in each) return [each.fact, each.differsFrom];
      if ("line" in each) return groupsOf(each.line);
      return "capture" in each ? [each.capture] : [];
    }),
  ]);

  const steps = [...pattern.fixes, ...pattern.nextSteps, ...(pattern.verify ? [pattern.verify] : [])];
  const texts = [pattern.title, pattern.explanation, ...steps.flatMap(({ text, command }) => [text, command])];
  for (const { name, fallback } of texts.flatMap((text) => placeholdersIn(text ?? ""))) {
    if (!captured.has(name) && !known.facts.has(name) && ![...SUBJECT_NAMES, ...VALUE_NAMES].includes(name)) {
      yield `an unfilled placeholder: nothing captures or sets {${name}}`;
    } else if (fallback === undefined && !always.has(name)) {
      yield `an unfilled placeholder: {${name}} may be unknown, so write {${name}|fallback}`;
    }
  }
  for (const each of conditionsOf(pattern)) {
    if ("capture" in each && !captured.has(each.capture)) yield `dangling reference: nothing captures ${each.capture}`;
  }
}

/** A bad regex has no groups here: it is reported for its own file. */
function groupsOf(regex: string): readonly string[] {
  return [...regex.matchAll(/\(\?P?<(\w+)>/g)].map(([, name]) => name ?? "");
}

function ancestorsOf(pattern: Pattern, known: Known, found = new Set<Pattern>()): Set<Pattern> {
  for (const id of pattern.refines) {
    const parent = known.patterns.get(id);
    if (parent && !found.has(parent)) ancestorsOf(parent, known, found.add(parent));
  }
  return found;
}

export function describeProblems(problems: Problem[]): string {
  return problems.map(({ path, message }) => `${path}: ${message}`).join("\n");
}
