// A pod's health, from its phase, conditions and containers.
import type { Snapshot } from "../../formats/snapshot.ts";
import { type ContainerStatus, conditionOf, type Run, type Status } from "../../formats/status.ts";
import { ageOf } from "./age.ts";
import { CRASH_LOOP, LONGEST_BACK_OFF, PLACING, REPEATED, SETTLED, STARTING } from "./durations.ts";
import { DONE, type Health, plural, STAGES, stageIn, UNKNOWN, WELL } from "./health.ts";

const STARTING_REASON = /^(?:ContainerCreating|PodInitializing|Init:\d+\/\d+)$/;

export function podHealth(status: Status, snapshot: Snapshot): Health {
  const { phase, containers, deletion, line } = status;
  if (phase?.value === "Succeeded") return DONE;
  if (deletion) {
    const ago = deletion.ago ?? snapshot.notBefore - (deletion.at ?? Infinity);
    const terminating = { reason: "Terminating", lines: [line] };
    return ago > CRASH_LOOP
      ? { ...terminating, state: "failing", says: "is stuck in Terminating" }
      : { ...terminating, state: snapshot.isCollected ? "idle" : "failing", says: "is Terminating", hasEnded: true };
  }

  const failures = containers
    .map((each) => containerFailure(each, status, snapshot))
    .filter((each) => each !== undefined);
  const [first] = failures.sort((a, b) => STAGES.indexOf(a.stage ?? "run") - STAGES.indexOf(b.stage ?? "run"));
  const since = conditionOf(status, "Ready")?.since;
  const failed = first && { ...first, since, containers: failures.flatMap((each) => each.containers ?? []) };
  if (phase?.value === "Failed" || phase?.value === "Unknown") {
    const reason = status.reason ?? failed?.reason;
    const says = status.reason || !failed ? `has failed${reason ? ` (${reason})` : ""}` : failed.says;
    return { ...failed, state: "failing", says, reason, hasEnded: true, lines: [phase.line, ...(failed?.lines ?? [])] };
  }
  return failed ?? readiness(status, snapshot);
}

function containerFailure(container: ContainerStatus, status: Status, snapshot: Snapshot): Health | undefined {
  const { name, current, last, restarts, isInit } = container;
  const { state, reason } = current;
  const after = restarts > 0 ? ` after ${plural(restarts, "restart")}` : "";
  const failing = (says: string): Health => ({
    state: "failing",
    says,
    reason,
    stage: stageIn(reason ?? "") ?? "run",
    containers: name ? [name] : [],
    lines: last && last.line !== current.line ? [current.line, last.line] : [current.line],
  });
  if (state === "waiting" && reason && !STARTING_REASON.test(reason)) return failing(`is in ${reason}${after}`);
  if (state === "terminated" && hasFailed(current)) {
    const code = current.exitCode === undefined ? "" : `exit code ${current.exitCode}`;
    return failing(`has a container that ended with ${[reason, code].filter(Boolean).join(", ")}${after}`);
  }
  if (state === "terminated" && !isInit && restarts > 0 && status.phase?.value === "Running" && last)
    return failing(`exits and is started again${after.replace(" after", ", with")} so far`);
  if (state === "terminated" && status.form === "row") return failing(`exits and is started again`);
  if (state !== "running" || !isCrashLoop(container, status, snapshot)) return undefined;
  const lines = [last?.line ?? current.line];
  return { ...failing(`keeps crashing: it runs now,${after}`), reason: last?.reason ?? "restarting", lines };
}

function hasFailed({ reason, exitCode }: Run): boolean {
  return reason !== "Completed" && exitCode !== 0 && (reason ?? exitCode) !== undefined;
}

/** A node that goes down leaves its containers so, through no fault of theirs. */
function wasRebooted({ reason, exitCode }: Run): boolean {
  return reason === "Unknown" || (exitCode === 255 && reason === undefined);
}

/** At least this long has passed since the run ended. */
function timeSince({ endedAgo, endedAt }: Run, { quietFor }: Status, { notBefore }: Snapshot): number {
  return Math.max(endedAgo ?? 0, quietFor ?? 0, notBefore - (endedAt ?? Infinity));
}

function isCrashLoop({ restarts, current, last }: ContainerStatus, status: Status, snapshot: Snapshot): boolean {
  if (!last || restarts < 2 || wasRebooted(last)) return false;
  const ago = timeSince(last, status, snapshot);
  // A row does not say why, and a reboot restarts many pods at once.
  if (status.form === "row")
    return restarts >= REPEATED && ago <= LONGEST_BACK_OFF && snapshot.justRestarted < REPEATED;
  const ranFor = (last.endedAt ?? 0) - (last.startedAt ?? last.endedAt ?? 0);
  const runsFor = Math.max(status.quietFor ?? 0, snapshot.notBefore - (current.startedAt ?? Infinity));
  return ago <= CRASH_LOOP && ranFor <= CRASH_LOOP && runsFor <= Math.max(SETTLED, 2 * ranFor);
}

function readiness(status: Status, snapshot: Snapshot): Health {
  const { phase, containers } = status;
  const [ready, scheduled] = [conditionOf(status, "Ready"), conditionOf(status, "PodScheduled")];
  const own = containers.filter(({ isInit }) => !isInit);
  const unready = own.filter(({ isReady }) => isReady === false);
  if (ready ? ready.status === "True" : own.length > 0 && own.every(({ isReady }) => isReady)) {
    const times = containers.flatMap(({ last }) => (last?.state ? timeSince(last, status, snapshot) : []));
    return times.length > 0 ? { state: "well", quietFor: Math.min(...times) } : WELL;
  }

  const age = ageOf(status, snapshot) ?? Infinity;
  const since = (scheduled?.status === "False" ? scheduled : ready)?.since;
  const unless = (isYoung: boolean): Health["state"] => (isYoung ? "starting" : "failing");
  if (scheduled?.status === "False") {
    const says = status.form === "row" ? "is Pending" : "cannot be scheduled";
    return {
      state: unless(age < PLACING),
      says,
      reason: "Pending",
      stage: "scheduling",
      since,
      lines: [scheduled.line],
    };
  }
  const state = unless(age < STARTING);
  const initRun = containers.find(({ isInit, current }) => isInit && current.state === "running");
  const waiting = containers.find(({ current }) => current.state === "waiting");
  if (phase?.value === "Pending" || waiting) {
    const reason = waiting?.current.reason ?? "Pending";
    const line = (initRun ?? waiting)?.current.line ?? phase?.line ?? status.line;
    const says = initRun ? "waits for an init container that does not finish" : `is stuck in ${reason}`;
    return { state, says, reason, stage: initRun && "run", since, lines: [line] };
  }
  if (!ready && unready.length === 0) return UNKNOWN;
  // Its containers last said that they were ready, so it is the node that has gone quiet.
  const stage = unready.length > 0 ? "probe" : undefined;
  const names = unready.flatMap(({ name }) => name ?? []);
  const lines = [ready?.line ?? status.line];
  return { state, says: "runs but is not ready", reason: "not ready", stage, containers: names, since, lines };
}
