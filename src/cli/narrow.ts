// `--namespace` and `--ignore`. They filter the finished result, so they also work on one from `--server`.
import type { Cause, Diagnosis, Evidence, ObjectName, Problem } from "../core/diagnosis.ts";
import { UsageError } from "../core/errors.ts";
import { labelOf, stepKey } from "../report/overview.ts";
import { recounted } from "./recount.ts";
import type { Scope } from "./scope.ts";

/** The diagnosis without what lies outside the scope, with its indexes, verdict and counts made to agree. */
export function narrow<Result extends Diagnosis>(diagnosis: Result, scope: Scope): Result {
  const { problems: all } = diagnosis;
  if (!all) throw new UsageError("This server's results list no problems to narrow. Upgrade the server.");
  const kept = keptProblems(all, diagnosis.causes, scope);
  const newIndexes = new Map([...kept.keys()].map((old, index) => [old, index]));
  const newCauseIndexes = new Map(
    [...new Set([...kept.values()].flatMap(({ causes }) => causes))].map((old, i) => [old, i]),
  );
  const problems = [...kept.values()].map((problem) => ({
    ...problem,
    causes: problem.causes.flatMap((old) => newCauseIndexes.get(old) ?? []),
    because: problem.because === undefined ? undefined : newIndexes.get(problem.because),
  }));
  const dropped = all.filter((_, index) => !kept.has(index));

  const labels = new Set(problems.flatMap(({ objects }) => objects.map(labelOf)));
  const isShown = (subject: string) => labels.has(subject) || isWanted(objectIn(subject), scope);
  const isOurs = notOnlyOf(dropped, problems);
  const trimmed = (cause: Cause): Cause => ({
    ...cause,
    subjects: filterOrAll(cause.subjects, isShown),
    evidence: filterOrAll(cause.evidence, isOurs),
    symptoms: cause.symptoms.filter(({ id }) => !scope.ignoresPattern(id)),
  });
  const sideFindings = (list: Cause[]) =>
    list
      .filter(({ id, subjects }) => !scope.ignoresPattern(id) && (subjects.length === 0 || subjects.some(isShown)))
      .map(trimmed);
  const causes = [...newCauseIndexes.keys()].flatMap((old) => diagnosis.causes[old] ?? []).map(trimmed);

  /** Filters a top-level list. That may have been cut short, so the kept unexplained problems add their own items. */
  function remaining<Item>(itemsOf: (holder: Problem | Diagnosis) => Item[], keyOf: (item: Item) => string): Item[] {
    if (dropped.length === 0) return itemsOf(diagnosis);
    const owned = new Set(dropped.flatMap(itemsOf).map(keyOf));
    const general = problems.length > 0 ? itemsOf(diagnosis).filter((item) => !owned.has(keyOf(item))) : [];
    const open = problems.filter((problem) => problem.causes.length === 0);
    return [...new Map([...open.flatMap(itemsOf), ...general].map((item) => [keyOf(item), item])).values()];
  }

  const withoutProblems = diagnosis.verdict === "no-log" ? "no-log" : "no-failure";
  return {
    ...diagnosis,
    verdict: causes.length > 0 ? "diagnosed" : problems.length > 0 ? "unexplained" : withoutProblems,
    problems,
    ...recounted(diagnosis, problems, scope),
    causes,
    recovered: sideFindings(diagnosis.recovered),
    advisories: sideFindings(diagnosis.advisories),
    suspects: remaining(({ suspects }) => suspects, lineKey),
    nextSteps: remaining(({ nextSteps }) => nextSteps, stepKey),
  };
}

/** The problems to keep, by their old indexes, which their `causes` and `because` still use. */
function keptProblems(all: Problem[], causes: Cause[], scope: Scope): Map<number, Problem> {
  const isIgnoredCause = (index: number) => scope.ignoresPattern(causes[index]?.id ?? "");
  const ignoredByCause = new Set<number>();
  const left = new Map<number, Problem>();
  // A problem comes after the one that causes it, so its parent has been resolved by then.
  const resolved: Problem[] = [];
  for (const [index, given] of all.entries()) {
    const own = given.causes.filter((cause) => !isIgnoredCause(cause));
    const { because = -1 } = given;
    if (own.length === 0 && (given.causes.length > 0 || ignoredByCause.has(because))) ignoredByCause.add(index);
    const objects = given.objects.filter((object) => !scope.ignoresObject(object));
    const problem = { ...given, objects, causes: own };
    // A problem whose parent is ignored still fails, and inherits the parent's causes.
    const parent = left.has(because) ? undefined : resolved[because];
    if (parent) Object.assign(problem, { because: parent.because, causes: own.length > 0 ? own : parent.causes });
    resolved.push(problem);
    // Nothing is left to report once the owner is gone, or all its failing pods are.
    const kinds = new Set(objects.map(({ kind }) => kind));
    const isIgnored = given.objects.some(({ kind }) => !kinds.has(kind));
    if (!isIgnored && !ignoredByCause.has(index)) left.set(index, problem);
  }

  const wanted = new Set<number>();
  for (const [index, { objects, because }] of [...left].toReversed()) {
    if (!wanted.has(index) && objects.length > 0 && !objects.some(scope.mayHold)) continue;
    wanted.add(index).add(because ?? index);
  }
  return new Map([...left].filter(([index]) => wanted.has(index)));
}

const isWanted = (object: ObjectName, scope: Scope): boolean => scope.mayHold(object) && !scope.ignoresObject(object);

/** The reverse of `labelOf`. */
function objectIn(subject: string): ObjectName {
  const [, kind = "", namespace, name = "", host] =
    /^(?:(\S+) (?!on ))?(?:([^\s/]+)\/)?(.*?)(?: on (\S+))?$/s.exec(subject) ?? [];
  return { kind, namespace, name, host };
}

const lineKey = ({ file, line }: Evidence): string => `${line} ${file}`;

/** Tests that a line is not quoted only by problems that were dropped. */
function notOnlyOf(dropped: Problem[], kept: Problem[]): (evidence: Evidence) => boolean {
  const linesOf = (problems: Problem[]) =>
    new Set(problems.flatMap(({ evidence, suspects }) => [...evidence, ...suspects].map(lineKey)));
  const [theirs, ours] = [linesOf(dropped), linesOf(kept)];
  return (evidence) => ours.has(lineKey(evidence)) || !theirs.has(lineKey(evidence));
}

/** Filters, unless nothing would be left: a cause that is kept needs a subject and a line of evidence. */
function filterOrAll<Item>(items: Item[], isKept: (item: Item) => boolean): Item[] {
  return items.some(isKept) ? items.filter(isKept) : items;
}
