import type { Pattern } from "../../catalog/catalog.ts";
import { groupBy } from "../../core/collections.ts";
import type { Finding } from "../causes/findings.ts";
import { snapshotAt } from "../scan/files.ts";
import type { Occurrence } from "../scan/occurrences.ts";
import type { Stream } from "../scan/streams.ts";
import { EVENT_GAP, REPEATED } from "./durations.ts";

/** A finding, or an error line that no pattern matched. */
export interface ErrorLine {
  occurrence: Occurrence;
  pattern?: Pattern;
}

/** Says why an error line is over, or gives undefined while it lasts. */
export type Recovery = (errorLine: ErrorLine) => string | undefined;

/** Only the latest successes and failures of one owner can decide anything. */
export const LATEST = 40;

/** It shows that something is wrong, but not what. */
export function isUnspecific(pattern: Pattern | undefined): boolean {
  return pattern === undefined || pattern.role === "symptom" || pattern.general;
}

export function isFailure({ pattern }: Finding): boolean {
  return pattern.role === "symptom" || (pattern.role === "cause" && !pattern.advisory);
}

/** Returns a function that gives the latest findings of a line's owner. Loose output is told apart by its stream. */
export function byOwner(findings: Finding[]): (occurrence: Occurrence) => Finding[] {
  const keyOf = ({ owner, stream }: Occurrence): object => (owner.kind === "output" ? stream : owner);
  const groups = groupBy(findings, ({ occurrence }) => keyOf(occurrence));
  return (occurrence) => groups.get(keyOf(occurrence))?.slice(-LATEST) ?? [];
}

/** The mean time between a line's repeats, in seconds. */
export function usualGap({ first, last, count }: Occurrence): number {
  return count > 1 && first.time !== undefined && last.time !== undefined ? (last.time - first.time) / (count - 1) : 0;
}

/** For how many seconds its program went on without errors after the line's last repeat. */
export function secondsNormalAfter({ stream, last: { clock, time } }: Occurrence): number {
  if (!clock || time === undefined) return 0;
  let until = -Infinity;
  for (let each: Stream | undefined = stream; each; each = each.next) until = Math.max(until, each.normalUntil[clock]);
  return until - time;
}

/** An event that has repeated for minutes, and for longer than it has now been quiet. */
export function isChronicEvent(occurrence: Occurrence): boolean {
  const { first, last, count, record } = occurrence;
  const span = (last.time ?? 0) - (first.time ?? last.time ?? 0);
  return record.kind === "event" && count >= REPEATED && span > Math.max(180, quietOf(occurrence));
}

/** The state of a well object does not answer it. */
export function outlastsState(occurrence: Occurrence): boolean {
  const isLasting = occurrence.message.hits.some(({ watch }) => watch.patterns.some(({ pattern }) => pattern.lasting));
  return isLasting || isChronicEvent(occurrence);
}

/** One that also still comes often enough to matter to an object that is otherwise well. */
export function isOngoingEvent(occurrence: Occurrence): boolean {
  return isChronicEvent(occurrence) && Math.max(quietOf(occurrence), usualGap(occurrence)) <= EVENT_GAP;
}

function quietOf({ last: { clock, time = 0 }, file, record }: Occurrence): number {
  return (clock === "age" ? 0 : snapshotAt(file, record.part).notBefore) - time;
}
