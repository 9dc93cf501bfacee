// What makes one line worth keeping.
import { cuedLength, type LogRecord, type RecordKind } from "../../formats/record.ts";
import { ANCHOR } from "../../intake/lines/cues.ts";
import type { Hit } from "../match/engine.ts";
import { holdsErrorWord, type Message } from "../match/message.ts";

/** Up to this many lines, a log is an excerpt that someone chose for its errors. */
export const EXCERPT_LINES = 120;
const REPORTED_ERROR = /\berror[: ].{0,400}: |\bfailed to .{0,400}: |type[=:] ?.Warning/i;
const CUT_KLOG_HEADER = /^(?:[EF](?:\d|$)|\s*$)/;

/** By its cues, no regex can match it. */
export function saysNothing({ line, message, level }: LogRecord): boolean {
  if ((line.cues ?? ANCHOR) & ANCHOR || level === "error" || level === "fatal") return false;
  return message.length <= cuedLength(line) && (message === line.text || line.text.endsWith(message));
}

/** A line that was cut short inside its header shows nothing. */
export function isNormalLine(
  { kind, level, aboutUnit, head, line, message, crash }: LogRecord,
  isError: boolean,
): boolean {
  if (aboutUnit || head !== line.number || crash?.isTrace) return false;
  return level === "info" || (!isError && (kind === "state" || kind === "context" || !CUT_KLOG_HEADER.test(message)));
}

export function looksLikeError({ kind, level, head, line }: LogRecord, message: Message): boolean {
  if (kind === "command" || kind === "context" || kind === "prose") return false;
  if (kind === "sentence" && head === line.number) return false;
  if (level === "info" && line.number > EXCERPT_LINES) return false;
  if (level !== "error" && level !== "fatal" && !holdsErrorWord(message)) return false;
  if (kind === "state" && !/^(?:Message|Active|Process):/.test(message.text.trimStart())) return false;
  // Some programs log their errors as information; in an excerpt, such a line was most likely chosen for that.
  return level !== "info" || REPORTED_ERROR.test(message.text);
}

/** Given the record's kind, a state's success does not count: the object's health says as much. */
export function isPatternHit({ watch }: Hit, kind?: RecordKind): boolean {
  return watch.patterns.some(({ pattern }) => !pattern.lastWords && (kind !== "state" || pattern.role !== "success"));
}

export function isFailureHit({ watch }: Hit): boolean {
  return watch.patterns.some(({ pattern: { role } }) => role === "cause" || role === "symptom");
}

export function isFatalHit({ watch }: Hit): boolean {
  return watch.patterns.some(({ pattern }) => pattern.fatal);
}

export function isWorthKeeping({ hits }: Message, isError: boolean): boolean {
  let [isNoise, isKind] = [false, false];
  for (const { watch } of hits) {
    if (watch.isContext || watch.factRules.length > 0) return true;
    for (const { pattern } of watch.patterns) {
      if (pattern.lastWords) isKind = true;
      else if (pattern.role !== "noise" || pattern.requires.length + pattern.unless.length > 0) return true;
      else isNoise = true;
    }
  }
  return (isError || isKind) && !isNoise;
}

/** A line goes with its cause if it has one, so that a flood of some symptom cannot push the cause out. */
export function categoryOf(hits: Hit[]): number | undefined {
  const withRole = (role: string): Hit | undefined =>
    hits.find(({ watch }) =>
      watch.patterns.some(({ pattern }) => pattern.role === role && !pattern.general && !pattern.lastWords),
    );
  return (withRole("cause") ?? withRole("success") ?? hits.find((hit) => isPatternHit(hit)) ?? hits[0])?.watch.id;
}
