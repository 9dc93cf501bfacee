// A problem as the user reads it: what is failing, since when, the lines that show it, and its last words.
import { groupBy } from "../../core/collections.ts";
import type { Evidence, Problem } from "../../core/diagnosis.ts";
import { describeExit } from "../../formats/crashes/exits.ts";
import { stemOf } from "../../formats/kubectl/names.ts";
import { redactText } from "../../intake/redact/index.ts";
import { plural, type Stage } from "../health/health.ts";
import type { Quote } from "../model.ts";
import type { Failure } from "../problems/failures.ts";
import type { FoundProblem } from "../problems/problem.ts";
import type { ScannedFile } from "../scan/files.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import { whenSeen } from "./cause.ts";
import { distinct, evidenceOf, quote } from "./evidence.ts";
import { objectName, titleOf } from "./subjects.ts";

const MAX = { evidence: 6, suspects: 8, reasons: 3 };
const STUCK_AT: Record<Stage, string> = {
  scheduling: "cannot be scheduled",
  volume: "cannot get its volumes",
  sandbox: "cannot get its sandbox and network",
  image: "cannot get its image",
  create: "has a container that cannot be started",
  run: "has a container that keeps exiting",
  probe: "fails its probes",
};

export function presentProblem(problem: FoundProblem): Omit<Problem, "causes" | "because" | "nextSteps"> {
  const { owner, failures, suspects } = problem;
  const members = failures.map(({ object }) => object).filter((object) => object !== owner);
  const file = fileOf(failures[0])?.log.name ?? "";
  const first = failures
    .filter(({ object }) => object.kind !== "replicaset" || failures.length === 1 || object === failures.at(-1)?.object)
    .slice(0, MAX.evidence);
  const lines = first.flatMap(linesOf);
  const states = first.flatMap(stateLines);
  const signs = lines.filter(({ isReport, record }) => states.length === 0 || isReport || record.aboutUnit);
  const evidence = distinct(
    [...states, ...signs.slice(0, MAX.evidence).flatMap((each) => evidenceOf(each))],
    MAX.evidence,
  );
  // A bare state is evidence of the failure, and no word on its reason.
  const shown = suspects
    .filter(({ occurrence: { record, isError } }) => record.kind !== "state" || isError)
    .slice(0, MAX.suspects)
    .flatMap(({ occurrence, count }) => evidenceOf({ ...occurrence, count }));
  const hasOwnWords = suspects.some(({ occurrence }) => !occurrence.isReport && !occurrence.record.aboutUnit);
  const lastWords =
    hasOwnWords || problem.causes.length > 0
      ? []
      : first
          .flatMap(lastWordsOf)
          .slice(0, 1)
          .map(({ file: at, record, above }) => quote(at, record.line, above));
  return {
    summary: redactText([summaryOf(problem), ...remarksOn(problem)].join("; ")),
    objects: [...(owner ? [owner] : []), ...members].map((object) => objectName(object, file)),
    since:
      first.find(({ health }) => health.since)?.health.since ??
      (states.length > 0 ? undefined : whenSeen(lines).firstSeen),
    evidence,
    suspects: distinct([...lastWords, ...shown], MAX.suspects),
  };
}

function summaryOf({ owner, failures, stage }: FoundProblem): string {
  const [top] = failures;
  const members = failures.filter(({ object }) => object !== owner && object.kind !== "replicaset");
  const reasons = [...groupBy(members, ({ health }) => health.reason).keys()].slice(0, MAX.reasons).join(", ");
  const why = reasons && ` (${reasons})`;
  if (top.object === owner && top.health.says) return `${titleOf(owner)} ${top.health.says}${why}`;
  const [only = top, second] = members;
  if (!second) return `${titleOf(only.object)} ${only.health.says ?? saysByMessages(only, stage)}`;
  const noun = only.object.kind;
  if (owner) return `${titleOf(owner)} has ${plural(members.length, `failing ${noun}`)}${why}`;
  const { namespace, name = "" } = only.object;
  return `${plural(members.length, noun)} named ${namespace ? `${namespace}/` : ""}${stemOf(name)}-* are failing${why}`;
}

/** What is the matter with the objects that its lines name. */
function remarksOn({
  leads: { unreached, misplaced, policy } = {},
  because,
  causes,
  failures,
}: FoundProblem): string[] {
  const remarks: string[] = [];
  const {
    object: member,
    health: { containers = [] },
  } = failures.at(-1) ?? failures[0];
  const { last } = member.state?.status?.containers.find(({ name = "" }) => containers.includes(name)) ?? {};
  // Above 125, the code is the shell's or a signal's, and has a meaning.
  if (causes.length === 0 && (last?.exitCode ?? 0) > 125)
    remarks.push(`its last run ended with ${describeExit(last?.exitCode ?? 0)}`);
  if (unreached && because) {
    const { object, health } = because.failures.findLast((each) => each.object.kind === "pod") ?? because.failures[0];
    const which = object === unreached.target ? "which" : `whose ${object.kind} ${object.name}`;
    remarks.push(`it cannot reach ${titleOf(unreached.target)}, ${which} ${health.says ?? "is failing"}`);
  }
  if (misplaced) remarks.push(`${titleOf(misplaced)} exists, but in another namespace`);
  if (policy) remarks.push(`its connections time out, and ${titleOf(policy)} applies to them`);
  return remarks;
}

function saysByMessages({ object: { kind }, basis }: Failure, stage: Stage | undefined): string {
  if (kind === "output") return basis === "death" ? "shows a program that failed" : "shows errors";
  if (kind === "command") return basis === "death" ? "failed" : "reports errors";
  if (basis === "reports") return stage && kind === "pod" ? STUCK_AT[stage] : "is reported to be failing";
  return basis === "death" ? "died with an error" : "logs errors";
}

/** Lines that show that it fails come before those that say why. */
function linesOf({ findings, errors }: Failure): Occurrence[] {
  const symptomsFirst = findings
    .slice(-64)
    .sort((a, b) => Number(a.pattern.role === "cause") - Number(b.pattern.role === "cause"));
  return [
    ...symptomsFirst.map(({ occurrence }) => occurrence),
    ...new Set([...errors.slice(0, 1), ...errors.slice(-MAX.evidence)]),
  ];
}

function stateLines(failure: Failure): Evidence[] {
  const file = fileOf(failure);
  return file ? (failure.health.lines ?? []).map((line) => quote(file, line)) : [];
}

export function fileOf({ object, health, findings, errors }: Failure): ScannedFile | undefined {
  const { state, lifecycle, runtime } = object;
  const [line] = health.lines ?? [];
  const exit = lifecycle?.exits.find(({ record }) => record.line === line);
  const shown = exit ?? (runtime?.line === line ? runtime : state);
  return shown?.file ?? (findings[0]?.occurrence ?? errors[0])?.file;
}

/** What a failed run wrote last, when none of it looks like an error. */
function lastWordsOf({ object: { lifecycle, lastLines }, health }: Failure): Quote[] {
  if (health.state !== "failing") return [];
  if (lifecycle) return lifecycle.exits.slice(0, 1).flatMap(({ lastWords }) => lastWords ?? []);
  const { containers = [] } = health;
  return [...(lastLines ?? [])]
    .filter(
      ([{ source, described }]) =>
        source && !described && (!source.container || containers.length === 0 || containers.includes(source.container)),
    )
    .sort(([a], [b]) => (a.source?.run ?? 0) - (b.source?.run ?? 0))
    .map(([, line]) => line);
}
