// Decides which records of one file are worth keeping, whose they are, and counts their repeats.
import { cuesOf, isBelowError, type LogRecord, type Part, type Subject } from "../../formats/record.ts";
import type { Snapshot } from "../../formats/snapshot.ts";
import type { Status } from "../../formats/status.ts";
import { MACHINE_TEXT } from "../../intake/lines/cues.ts";
import { LAST_WORDS_WITHIN } from "../health/durations.ts";
import type { Engine, Hit } from "../match/engine.ts";
import { type Message, namedIn, normalise, UNREAD } from "../match/message.ts";
import type { MessageCache } from "../match/message-cache.ts";
import { createWrapMatcher } from "../match/wrapped.ts";
import type { MatchedLine } from "../model.ts";
import { createLifecycleKeeper } from "../objects/lifecycles.ts";
import type { InputObject, Objects } from "../objects/objects.ts";
import { kubectlThatWrote, objectOf } from "../objects/owners.ts";
import type { StateKeeper } from "../objects/states.ts";
import type { ScannedFile } from "./files.ts";
import {
  categoryOf,
  isFatalHit,
  isNormalLine,
  isPatternHit,
  isWorthKeeping,
  looksLikeError,
  saysNothing,
} from "./interest.ts";
import { createLinesAbove } from "./lines-above.ts";
import type { Occurrence, Occurrences } from "./occurrences.ts";
import { createPartingWords } from "./parting-words.ts";
import type { Routine } from "./routine.ts";
import { markNormal, type Stream, type StreamFinder } from "./streams.ts";

const ONLY_A_STATUS = /: exit (?:status|code):? \d+"?\s*$/;
const SHORT_PASTE = 20;
/** Lines that only look like output are counted up to this many. */
export const MAX_MACHINE_LIKE = 100;
const MACHINE_LIKE = /\d:\d\d|\w=\S|\w: \S|\/\w/;

export interface FileTracker {
  file: ScannedFile;
  observe(record: LogRecord): void;
  onStatus(subject: Subject, status: Status | undefined, part: Part): void;
  /** Notes the time of a line that was skipped as dull. */
  pass(record: LogRecord): void;
  /** The file has been read. */
  end(): void;
  /** How many lines were recognised as a program's output, and how many more look like it. */
  readonly counts: { output: number; machineLike: number };
  /** Further lines that only look like output need not be counted. */
  isKnownAsOutput(): boolean;
}

export interface Scan {
  engine: Engine;
  messageOf: MessageCache;
  occurrences: Occurrences;
  routine: Routine;
  objects: Objects;
  streamOf: StreamFinder;
  keepState: StateKeeper;
}

export function createFileTracker(file: ScannedFile, scan: Scan): FileTracker {
  const { engine, messageOf, occurrences, routine, objects, streamOf } = scan;
  const acrossLineBreak = createWrapMatcher(engine);
  const lifecycles = createLifecycleKeeper(file, objects);
  const partingWords = createPartingWords(file);
  const counts = { output: 0, machineLike: 0 };
  /** The first line of the present message. */
  const lead = { head: -1, isFatal: false, occurrence: undefined as Occurrence | undefined };
  let lastError: Occurrence | undefined;
  let snapshot: Snapshot | undefined;
  const above = createLinesAbove();

  /** The object that a line reports on, when that is not the one that wrote it. */
  function subjectOf(record: LogRecord, message: Message, { writer }: Stream): InputObject | undefined {
    const { subject, part, kind, level, head } = record;
    if (subject?.name === undefined && kind === "event") part.pod ??= namedIn(message).pod;
    if (subject && (subject.name !== record.unit || !subject.name)) return objectOf(subject, part, objects);
    const { pod, claim } = namedIn(message);
    if (pod && !(level === "fatal" && writer.kind === "pod")) return objects.named(pod);
    if (claim) return objects.named(claim);
    return head === lead.head && lead.occurrence?.isReport ? lead.occurrence.owner : undefined;
  }

  function matched(record: LogRecord, message: Message, stream: Stream, isError: boolean): MatchedLine {
    const subject = subjectOf(record, message, stream);
    return {
      file,
      record,
      above: above.get(),
      message,
      stream,
      owner: subject ?? kubectlThatWrote(record, objects) ?? stream.writer,
      isReport: subject !== undefined,
      lead: record.head === lead.head ? lead.occurrence : undefined,
      isError,
      category: categoryOf(message.hits) ?? (record.level === "fatal" ? "fatal" : "error"),
      isTelling: isError || message.hits.some((hit) => isPatternHit(hit, record.kind)),
    };
  }

  function keep(record: LogRecord, message: Message, stream: Stream, isError: boolean): Occurrence | undefined {
    const repeated = occurrences.repeat(record, message, stream, file);
    if (repeated) return repeated;
    const line = matched(record, message, stream, isError);
    return routine.take(line) ? undefined : occurrences.keep(line);
  }

  const isKnownAsOutput = (): boolean => counts.output > 0 || counts.machineLike >= MAX_MACHINE_LIKE;

  function noteEvent({ subject, part, message }: LogRecord): void {
    const object = subject && objectOf(subject, part, objects);
    if (object) object.hasEvents = true;
    if (object && message.startsWith("WaitForFirstConsumer")) object.awaitsConsumer = true;
  }

  function observe(record: LogRecord): void {
    const stream = streamOf(record, file);
    const message = saysNothing(record) ? UNREAD : messageOf(record.message, record.line.isRaw);
    const isError = looksLikeError(record, message);
    const { kind } = record;
    if (
      kind === "log" ||
      kind === "event" ||
      kind === "state" ||
      (kind === "plain" && (record.level || message.hits.some((hit) => isPatternHit(hit))))
    )
      counts.output += 1;
    else if (kind === "plain" && !isKnownAsOutput() && isMachineLike(record)) counts.machineLike += 1;
    if (isNormalLine(record, isError)) markNormal(stream, record, file);
    const { command } = record.part.snapshot;
    if (command && (kind === "log" || kind === "plain" || kind === "state") && command.outcome !== "error")
      command.outcome = (isError && !isBelowError(record)) || message.hits.some(isProblemHit) ? "error" : "output";
    if (kind === "event") noteEvent(record);
    else if ((kind === "state" || kind === "command") && snapshot !== record.part.snapshot) {
      snapshot = record.part.snapshot;
      file.snapshots.add(snapshot);
    }
    if (kind !== "state" && kind !== "event") {
      lifecycles.observe(record, stream, above.get());
      partingWords.observe(record, stream, above.get());
    }

    const endsProcess = record.level === "fatal" || message.hits.some(isFatalHit);
    if (record.head !== lead.head) lead.head = -1;
    const isFatal = endsProcess || (lead.head !== -1 && lead.isFatal && !isBelowError(record));
    const occurrence = isWorthKeeping(message, isError) ? keep(record, message, stream, isError) : undefined;
    if (occurrence && isFatal) occurrence.isFatal = true;
    if (record.head === record.line.number && !record.line.continues) {
      lead.head = record.head;
      lead.isFatal = isFatal;
      lead.occurrence = occurrence;
    }

    if (endsProcess && lastError?.stream === stream && isLastWordBefore(lastError, record)) lastError.isFatal = true;
    if (occurrence?.isError && !isBelowError(record) && !(endsProcess && record.aboutUnit)) lastError = occurrence;

    const joined = acrossLineBreak(record, message);
    if (joined) {
      const [start = record, ...overflow] = joined.records;
      const whole = keep(start, joined.message, streamOf(start, file), false);
      if (whole?.record === start) whole.overflow = overflow;
      if (whole) whole.isFatal ||= isFatal || start.level === "fatal";
    }
    if (record.line.isRaw) above.clear();
    else above.add(record.line.text);
  }

  /** A unit's exit gives no reason of its own. Nor does a program that reports only the status of a command that it ran. */
  function isLastWordBefore({ record: error, end }: Occurrence, exit: LogRecord): boolean {
    if (file.offset + exit.line.number - end > LAST_WORDS_WITHIN) return false;
    return exit.aboutUnit === true || (error.kind === "plain" && ONLY_A_STATUS.test(exit.message.slice(-40)));
  }

  function end(): void {
    lead.head = -1;
    for (const [stream, { record, above: before }] of partingWords.all()) {
      // A document's last line may say anything.
      if (record.line.number > SHORT_PASTE && stream.writer.kind === "output" && !isKnownAsOutput()) continue;
      const message = messageOf(record.message, record.line.isRaw);
      if (isWorthKeeping(message, looksLikeError(record, message)) || message.hits.some((hit) => isPatternHit(hit)))
        continue;
      if (!occurrences.repeat(record, message, stream, file))
        occurrences.keep({ ...matched(record, message, stream, true), above: before });
    }
  }

  return {
    file,
    counts,
    isKnownAsOutput,
    observe,
    end,
    onStatus: (subject, status, part) => scan.keepState(file, subject, status, part),
    pass(record) {
      const stream = streamOf(record, file);
      if (!record.aboutUnit) markNormal(stream, record, file);
      counts.output += Number(record.kind === "log" || record.level !== undefined);
      lifecycles.observe(record, stream, undefined);
      partingWords.observe(record, stream, undefined);
    },
  };
}

function isMachineLike(record: LogRecord): boolean {
  return (cuesOf(record) & MACHINE_TEXT) !== 0 && MACHINE_LIKE.test(normalise(record.message));
}

function isProblemHit({ watch }: Hit): boolean {
  return watch.patterns.some(
    ({ pattern: { role, advisory } }) => (role === "cause" || role === "symptom") && !advisory,
  );
}
