// Settles the verdict, and puts the result together.
import { groupBy } from "../../core/collections.ts";
import type { Cause, Checked, Diagnosis, Fact, InputSummary, Problem, Verdict } from "../../core/diagnosis.ts";
import { namespaceOf } from "../../core/problems.ts";
import { lineNumber } from "../../intake/lines/line.ts";
import type { Assessment } from "../assess.ts";
import type { Judge } from "../causes/conditions.ts";
import type { Finding } from "../causes/findings.ts";
import { groupFindings } from "../causes/order.ts";
import { hasRule } from "../health/by-status.ts";
import { MAX_MACHINE_LIKE } from "../scan/tracker.ts";
import { presentCause } from "./cause.ts";
import { gatherCauses } from "./causes.ts";
import { distinct, evidenceOf, safeValue } from "./evidence.ts";
import { stepsForAll, stepsForProblem } from "./next-steps.ts";
import { presentProblem } from "./problem.ts";

const MAX = { recovered: 24, advisories: 24, suspects: 8, valuesPerFact: 4 };

export interface Totals {
  inputs: InputSummary[];
  /** Lines recognised as a program's output, and lines that merely look like it. */
  output: number;
  machineLike: number;
  catalogVersion: string;
}

export function presentDiagnosis(assessment: Assessment, totals: Totals): Diagnosis {
  const { inputs, catalogVersion } = totals;
  const { judge, dismissed } = assessment;
  const { causes, indexesOf, shown } = gatherCauses(assessment.problems, assessment);
  const places = new Map(assessment.problems.map((problem, i) => [problem, i]));
  const problems = assessment.problems.map((problem): Problem => {
    const { suspects, ...rest } = presentProblem(problem);
    const indexes = indexesOf(problem);
    const own = indexes.flatMap((i) => causes[i] ?? []);
    const isQuoted = ({ file, line }: (typeof suspects)[number]): boolean =>
      own.some(({ evidence: [first] }) => first?.file === file && first.line === line);
    return {
      ...rest,
      causes: indexes,
      because: problem.because && places.get(problem.because),
      suspects: suspects.filter((each) => !isQuoted(each)),
      nextSteps: stepsForProblem(problem, own[0], assessment),
    };
  });

  const verdict = verdictOf(causes, assessment, totals);
  const strays = dismissed
    .filter(({ basis, causes: [cause] }) => basis === "errors" && !cause)
    .flatMap(({ suspects }) => suspects);
  const reported = new Set(assessment.standing.map(({ pattern }) => pattern));
  const listed = (findings: Finding[], most: number): Cause[] =>
    groupFindings(findings)
      .slice(0, most)
      .map((group) => presentCause(group, assessment));
  return {
    verdict,
    problems,
    ...countObjects(assessment),
    causes,
    recovered: listed(
      assessment.recovered.filter(({ pattern }) => !reported.has(pattern)),
      MAX.recovered,
    ),
    advisories: listed(
      assessment.standing.filter(({ pattern }) => !shown.has(pattern)),
      MAX.advisories,
    ),
    suspects: distinct(
      [
        ...problems.slice(0, MAX.suspects).flatMap(({ suspects }) => suspects),
        ...strays.slice(0, MAX.suspects).flatMap(({ occurrence, count }) => evidenceOf({ ...occurrence, count })),
      ],
      MAX.suspects,
    ),
    nextSteps: stepsForAll(problems, verdict, inputs, assessment.objects),
    facts: presentFacts(judge),
    inputs,
    catalogVersion,
  };
}

function verdictOf(causes: Cause[], { problems, dismissed, findings, objects }: Assessment, totals: Totals): Verdict {
  if (problems.length > 0) return causes.length > 0 ? "diagnosed" : "unexplained";
  const lineCount = totals.inputs.reduce((sum, { lines }) => sum + lines, 0);
  // A long document has a few links and colons too.
  const looksLikeOutput = totals.machineLike >= Math.min(MAX_MACHINE_LIKE, Math.max(3, lineCount / 5));
  const hasLog =
    totals.output + findings.length + dismissed.length > 0 || looksLikeOutput || objects.some(({ state }) => state);
  return hasLog ? "no-failure" : "no-log";
}

function countObjects({ objects, problems }: Assessment): Pick<Diagnosis, "checked" | "namespaces"> {
  const failing = new Set(problems.flatMap(({ failures }) => failures.map(({ object }) => object)));
  const read = objects.filter((object) => {
    const { kind, state, runtime, lifecycle, lastLines, hasEvents, latest, successes } = object;
    if (kind === "output" || kind === "command") return failing.has(object) || (lastLines && objects.length === 1);
    // A Role or a ConfigMap has no health to check.
    if (state && state.health.state === "unknown" && !hasRule(kind)) return hasEvents;
    return state ?? runtime ?? lastLines ?? hasEvents ?? latest ?? successes ?? (kind === "unit" && lifecycle);
  });
  const count = (some: typeof objects): Checked[] =>
    [...groupBy(some, ({ kind }) => kind)]
      .map(([kind, all]) => ({ kind, total: all.length, failing: all.filter((each) => failing.has(each)).length }))
      .sort((a, b) => b.failing - a.failing || b.total - a.total);
  const byNamespace = groupBy(read, namespaceOf);
  const names = [...new Set(objects.flatMap((object) => namespaceOf(object) || []))].sort();
  const namespaces = names.map((name) => ({ name, checked: count(byNamespace.get(name) ?? []) }));
  return { checked: count(read), ...(names.length > 0 && { namespaces }) };
}

function presentFacts(judge: Judge): Fact[] {
  return [...groupBy(judge.facts.all, ({ name }) => name).values()].flatMap((facts) => {
    const byValue = groupBy(
      facts.toSorted((a, b) => Number(a.isWeak) - Number(b.isWeak)),
      ({ value }) => value,
    );
    return [...byValue.values()].slice(0, MAX.valuesPerFact).flatMap(([fact]) => {
      const value = fact && safeValue(fact.value, [fact.occurrence]);
      if (!fact || !value) return [];
      const { file, record } = fact.occurrence;
      return [{ name: fact.name, value, file: file.name, line: lineNumber(record.line) }];
    });
  });
}
