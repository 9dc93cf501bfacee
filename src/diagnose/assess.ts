// From what a scan kept to what it means: objects, their health, the problems among them, and their causes.
import { createJudge, type Judge } from "./causes/conditions.ts";
import { readFacts } from "./causes/facts.ts";
import { type Finding, findingsIn } from "./causes/findings.ts";
import { keepLastWords } from "./causes/last-words.ts";
import { leadOf } from "./causes/scope.ts";
import { runChecks } from "./checks/run.ts";
import { type Healths, judgeStates } from "./health/by-state.ts";
import { createGoneTest } from "./health/gone.ts";
import { UNKNOWN } from "./health/health.ts";
import { createRecovery } from "./health/recovery.ts";
import type { Engine } from "./match/engine.ts";
import { identifyObjects } from "./objects/identify.ts";
import { adoptLoneLogs } from "./objects/lone-log.ts";
import { type InputObject, type Objects, resolved } from "./objects/objects.ts";
import { createAddressBook } from "./problems/addresses.ts";
import { findFailures } from "./problems/failures.ts";
import { linkProblems } from "./problems/link.ts";
import { explainFamily, type FoundProblem } from "./problems/problem.ts";
import { rollUp } from "./problems/roll-up.ts";
import { createWorkloads, type Workloads } from "./problems/workloads.ts";
import { findBundles, type ScannedFile } from "./scan/files.ts";
import { EXCERPT_LINES } from "./scan/interest.ts";
import { byPlace, type Occurrence, type Occurrences } from "./scan/occurrences.ts";
import type { Routine } from "./scan/routine.ts";
import type { Trace } from "./trace.ts";

export interface Assessment {
  judge: Judge;
  objects: InputObject[];
  workloads: Workloads;
  findings: Finding[];
  problems: FoundProblem[];
  /** Failures that are no problem in themselves. */
  dismissed: FoundProblem[];
  /** Causes that are over. */
  recovered: Finding[];
  /** Causes that are not shown to be over, whether or not they are tied to a problem. */
  standing: Finding[];
}

interface Scanned {
  files: ScannedFile[];
  objects: Objects;
  occurrences: Occurrences;
  routine: Routine;
}

export function assess(scanned: Scanned, engine: Engine, trace?: Trace): Assessment {
  const { objects, healths, occurrences } = settleObjects(scanned);
  const workloads = createWorkloads(objects);
  for (const statement of runChecks(objects, { files: scanned.files, healths, workloads, engine }))
    occurrences.push(statement);
  const judge = createJudge(engine, readFacts(engine, occurrences), occurrences);
  const output = occurrences.filter(
    ({ file, owner }) => !file.layout.isAuxiliary || scanned.files.length === 1 || owner.state,
  );
  const matches = output.flatMap((occurrence) => findingsIn(occurrence, { engine, judge, trace }));
  const findings = keepLastWords(matches, output, { engine, healths, trace });

  const isGone = createGoneTest(objects, output, healths);
  const recovery = createRecovery(findings, { engine, judge, healths, isGone });
  const [standing, recovered]: [Finding[], Finding[]] = [[], []];
  for (const finding of findings) {
    const { pattern, occurrence } = finding;
    const isFault = pattern.role === "cause" || pattern.role === "symptom";
    const reason = isFault ? recovery(finding) : undefined;
    if (isFault) (reason ? recovered : standing).push(finding);
    if (reason || !isFault)
      trace?.pattern(pattern, occurrence, reason ? `recovered: ${reason}` : `matched as ${pattern.role}`);
  }

  const present: Healths = {
    ...healths,
    of: (object) =>
      object.state &&
      healths.of(object).state === "failing" &&
      isGone(object, { ...object.state, wasScheduled: true, isTelling: true })
        ? UNKNOWN
        : healths.of(object),
  };
  const failures = findFailures(objects, {
    findings: standing.filter(({ pattern }) => !pattern.advisory),
    errors: unmatchedErrors(output, findings).filter((occurrence) => !recovery({ occurrence })),
    healths: present,
  });
  const excused = new Set<Finding>();
  const families = rollUp(failures, {
    workloads,
    healths,
    onExcused({ object, findings: own }, reason) {
      for (const finding of own) excused.add(finding);
      trace?.object(object, `no problem: ${reason}`);
    },
  });
  const { problems, dismissed } = linkProblems(
    families.map((family) => explainFamily(family, engine, trace)),
    {
      engine,
      workloads,
      trace,
      leadsOf: createAddressBook(objects, workloads),
      standsAlone: createAloneTest(objects, findings, healths),
    },
  );
  return {
    judge,
    objects,
    workloads,
    findings,
    problems,
    dismissed,
    recovered: [...recovered, ...excused].filter(({ pattern }) => pattern.role === "cause"),
    standing: standing.filter((finding) => finding.pattern.role === "cause" && !excused.has(finding)),
  };
}

function settleObjects({ files, objects, occurrences: kept, routine }: Scanned): {
  objects: InputObject[];
  healths: Healths;
  occurrences: Occurrence[];
} {
  findBundles(files);
  identifyObjects(objects, files);
  const occurrences = kept.all().concat(routine.successesFor(kept.all())).sort(byPlace);
  const identified = objects.all();
  const healths = judgeStates(identified);
  adoptLoneLogs(identified, occurrences, healths);
  for (const occurrence of occurrences) {
    occurrence.owner = resolved(occurrence.owner);
    occurrence.stream.writer = resolved(occurrence.stream.writer);
  }
  return { objects: identified.filter(({ sameAs }) => !sameAs), healths, occurrences };
}

/** The error lines that no pattern speaks for. A cause or noise speaks for all the lines of its message. */
function unmatchedErrors(occurrences: Occurrence[], findings: Finding[]): Occurrence[] {
  const matched = new Set(findings.flatMap(({ occurrence }) => [occurrence.record, ...occurrence.overflow]));
  const explained = new Set(
    findings.flatMap(({ pattern, occurrence }) => {
      if (pattern.role === "noise" || pattern.advisory) return [occurrence];
      return pattern.role === "cause" ? [leadOf(occurrence)] : [];
    }),
  );
  return occurrences.filter((each) => each.isError && !matched.has(each.record) && !explained.has(leadOf(each)));
}

/** A failure is all that its file is about when someone chose that file, and it shows nothing that works. */
function createAloneTest(
  objects: InputObject[],
  findings: Finding[],
  healths: Healths,
): (problem: FoundProblem) => boolean {
  const works = (object: InputObject): boolean =>
    ["well", "running"].includes(healths.of(object).state) && !healths.of(object).hasEnded;
  const showingHealth = new Set([
    ...objects.flatMap((object) => (object.state && works(object) ? object.state.file.log : [])),
    ...findings.flatMap(({ pattern, occurrence }) => (pattern.clears ? occurrence.file.log : [])),
  ]);
  return ({ failures: [{ object, findings: own, errors, health }] }) => {
    const first = own[0]?.occurrence ?? errors[0];
    const [file, part] =
      health.state === "idle" && object.state
        ? [object.state.file, object.state.part]
        : [first?.file, first?.record.part];
    if (!file || file.bundle || part?.snapshot.isCollected || showingHealth.has(file.log)) return false;
    return object.state !== undefined || file.log.lines <= EXCERPT_LINES;
  };
}
