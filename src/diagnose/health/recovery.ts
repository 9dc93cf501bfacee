// Which errors are over. What sets one aside is always evidence of what happened afterwards.
import type { Judge } from "../causes/conditions.ts";
import type { Finding } from "../causes/findings.ts";
import type { Engine } from "../match/engine.ts";
import { roleOf } from "../objects/roles.ts";
import { snapshotAt } from "../scan/files.ts";
import { momentOf, type Occurrence, secondsBetween } from "../scan/occurrences.ts";
import { ageInBundle } from "./age.ts";
import { recoveryOfAttempts } from "./attempts.ts";
import type { Healths } from "./by-state.ts";
import { CARRIED_ON, CRASH_LOOP, LONG_AGO, PLACING, REPEATED, SETTLED } from "./durations.ts";
import {
  byOwner,
  type ErrorLine,
  isChronicEvent,
  isFailure,
  isOngoingEvent,
  isUnspecific,
  type Recovery,
} from "./error-lines.ts";
import type { GoneTest } from "./gone.ts";
import { STAGES, stageIn } from "./health.ts";
import { isSilent } from "./silence.ts";
import { recoveryBySuccess } from "./successes.ts";
import { isAfter, startBefore, wasStopped } from "./unit.ts";

/** The heartbeat and the list of containers are not taken at the same instant. */
const SLACK = 15;

interface Dependencies {
  engine: Engine;
  judge: Judge;
  healths: Healths;
  isGone: GoneTest;
}

export function createRecovery(findings: Finding[], { engine, judge, healths, isGone }: Dependencies): Recovery {
  const failures = findings.filter(isFailure);
  const failuresOf = byOwner(failures);
  // A pod in a crash loop is Ready between its crashes.
  const isFalseHope = ({ pattern, occurrence: { record, owner } }: Finding): boolean =>
    pattern.role === "success" &&
    owner.kind === "pod" &&
    healths.of(owner).state === "failing" &&
    (record.kind === "state" || !!pattern.clears?.conclusive);
  const bySuccess = recoveryBySuccess(
    findings.filter((each) => !isFalseHope(each)),
    engine,
    judge,
  );

  const byState: Recovery = ({ pattern, occurrence }) => {
    const { owner, isReport, message } = occurrence;
    const { state, stage, quietFor } = healths.of(owner);
    if (!owner.state || isNewerThanState(occurrence) || isOngoingEvent(occurrence)) return undefined;
    if (state === "well" && owner.kind === "host") return "the play went on without a failure on its host";
    if (!isReport) return undefined;
    if (pattern?.lasting) {
      const isHistory =
        (quietFor ?? 0) > LONG_AGO && snapshotAt(occurrence.file, occurrence.record.part).listed.size > 0;
      return state === "well" && isHistory ? "its pod has been well for long" : undefined;
    }
    if (state === "well" || (state === "running" && isUnspecific(pattern))) return "its object is well now";
    const reached = STAGES.indexOf(stage ?? "scheduling");
    const own = occurrence.record.kind === "state" ? undefined : stageIn(message.text);
    return own && STAGES.indexOf(own) < Math.min(reached, STAGES.indexOf("create"))
      ? "its pod has got further"
      : undefined;
  };

  const byAbsence: Recovery = ({ pattern, occurrence }) => {
    const { owner, file, record, message } = occurrence;
    if (pattern?.lasting) return undefined;
    if (hasStartedSince(occurrence)) return "its container has started since";
    const [line, wasScheduled] = [occurrence.end - file.offset, stageIn(message.text) !== "scheduling"];
    return isGone(owner, { file, part: record.part, line, wasScheduled, isTelling: !isUnspecific(pattern) })
      ? "its pod no longer exists"
      : undefined;
  };

  const byLifecycle: Recovery = ({ occurrence: { owner, record, last, stream, isReport } }) => {
    if (isAfter(healths.bootOf(stream.host), last)) return "its host has rebooted since";
    const { lifecycle } = owner;
    const [exit] = lifecycle?.exits ?? [];
    if (!lifecycle || !exit || isReport) return undefined;
    if (record.aboutUnit && wasStopped(lifecycle, last)) return "it was being stopped";
    const start = startBefore(lifecycle, exit.at);
    const wroteSince = [...(owner.lastLines?.values() ?? [])].some(
      (line) => start && isAfter(momentOf(line.record, line.file), start),
    );
    return wroteSince && isAfter(start, last) ? "a later run failed otherwise" : undefined;
  };

  const byLaterLines: Recovery = ({ pattern, occurrence }) => {
    const { record, stream, end, isFatal, count, owner, isReport, file } = occurrence;
    const { source } = record.part;
    const hasLaterRun =
      source?.run === -1 ||
      [...(owner.lastLines?.keys() ?? [])].some(
        ({ source: other }) => other?.container === source?.container && (other?.run ?? 0) > (source?.run ?? 0),
      );
    const isCollected = file.bundle !== undefined || record.part.snapshot.isCollected;
    if (
      !isReport &&
      hasLaterRun &&
      !mayBeLooping(occurrence) &&
      isCollected &&
      healths.of(owner).state !== "failing" &&
      !isReportedFailing(occurrence)
    )
      return "a later run has taken the place of the one that wrote it";
    if (isFatal || count >= REPEATED || record.kind === "event" || record.kind === "state") return undefined;
    const isOwnLog = source !== undefined && source.kind !== "unit" && !isReport;
    return (isOwnLog || !pattern) && stream.lastNormalPosition - end > CARRIED_ON
      ? "its program carried on"
      : undefined;
  };

  const lasts = (errorLine: ErrorLine): boolean =>
    !isSilent({ occurrence: errorLine.occurrence }, true) &&
    !byState(errorLine) &&
    !byAbsence(errorLine) &&
    !bySuccess(errorLine);
  const lasting = new Map<Finding, boolean>();
  function isReportedFailing(occurrence: Occurrence): boolean {
    return failuresOf(occurrence).some((finding) => {
      if (!lasting.has(finding)) lasting.set(finding, finding.occurrence.isReport && lasts(finding));
      return lasting.get(finding);
    });
  }
  const failingHosts = new Set(
    failures.flatMap(({ occurrence }) =>
      occurrence.stream.host && roleOf(occurrence.stream.writer) && !isSilent({ occurrence }, true)
        ? occurrence.stream.host
        : [],
    ),
  );

  const bySilence: Recovery = (errorLine) => {
    const { pattern, occurrence } = errorLine;
    const { owner, isReport, isFatal, record, stream } = occurrence;
    if (isOutdatedEvent(occurrence)) return "the same step has long since failed otherwise";
    if (!isSilent(errorLine, !failingHosts.has(stream.host ?? ""))) return undefined;
    // What is down says no more. And the runtime says why once, while the kubelet then only repeats that it backs off.
    const isDown = healths.of(owner).state === "failing";
    if (isDown && isChronicEvent(occurrence)) return undefined;
    if (isDown && (isReport ? !isUnspecific(pattern) || !isReportedFailing(occurrence) : isFatal || record.aboutUnit))
      return undefined;
    return isReport && !isUnspecific(pattern) && isReportedFailing(occurrence)
      ? undefined
      : "it stopped long before its log ends";
  };

  const byAttempt = recoveryOfAttempts(findings);
  const rules = [byState, byAbsence, byLifecycle, bySilence, byAttempt, bySuccess, byLaterLines];
  return (errorLine) => {
    for (const rule of errorLine.pattern?.advisory ? [byAttempt, bySuccess] : rules) {
      const reason = rule(errorLine);
      if (reason) return reason;
    }
    return undefined;
  };
}

function isOutdatedEvent(occurrence: Occurrence): boolean {
  const { record, owner, last, message } = occurrence;
  if (record.kind !== "event" || isChronicEvent(occurrence)) return false;
  const reason = message.text.slice(0, message.text.indexOf(":") + 1);
  const isSuccessor = (other: Occurrence): boolean =>
    other.message.text.startsWith(reason) && (secondsBetween(last, other.last) ?? 0) > LONG_AGO;
  // `Failed` and `BackOff` are the reasons of several steps.
  return !/^(?:Failed|BackOff):$|^$/.test(reason) && [...(owner.latest?.values() ?? [])].some(isSuccessor);
}

/** With no state to go by, only time shows that the next run did better. */
function mayBeLooping({ owner, file, last, record }: Occurrence): boolean {
  if (owner.state || owner.runtime || last.clock !== "date" || (record.part.source?.run ?? 0) < 1) return false;
  return (file.bundle?.lastLogged ?? Infinity) - (last.time ?? 0) <= CRASH_LOOP;
}

/** It stands beneath a later prompt than its object's state does. An event there may still be the older. */
function isNewerThanState({ owner: { state }, file, record, last }: Occurrence): boolean {
  if (record.kind === "event" && !(last.clock === "age" && -(last.time ?? 0) < PLACING)) return false;
  return state?.file === file && state.part.snapshot !== record.part.snapshot && record.line.number > state.line;
}

/** The pod's newest container runs, and was created after the error. */
function hasStartedSince(occurrence: Occurrence): boolean {
  const { owner, first, last, isReport } = occurrence;
  const age = isReport ? ageInBundle(occurrence) : undefined;
  const newest = owner.runtime;
  if (age === undefined || !newest?.isRunning || age + SLACK < newest.age) return false;
  return newest.restarts === 0 || newest.age >= SETTLED || (last.time ?? 0) - (first.time ?? 0) < SETTLED;
}
