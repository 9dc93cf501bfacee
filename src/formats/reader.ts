// Turns the lines of one file into records.
import { cleanLine } from "../intake/lines/clean.ts";
import { ALL_CUES, DAMAGE, DATED, HEADER, INFO_LEVEL, OTHER_LEVEL } from "../intake/lines/cues.ts";
import type { Line } from "../intake/lines/line.ts";
import { crashes } from "./crashes/reader.ts";
import { peelHeaders } from "./headers/peel.ts";
import { minikube } from "./minikube.ts";
import { proseKind } from "./prose.ts";
import { READERS } from "./readers.ts";
import {
  cuesOf,
  type FormatReader,
  type LogRecord,
  type Part,
  type Reading,
  recordOf,
  type Subject,
} from "./record.ts";
import { emptySnapshot } from "./snapshot.ts";
import type { Status } from "./status.ts";

/** A multi-line message ends after this many lines, or at two blank ones. */
const LONGEST_MESSAGE = 60;
/** A Java stack trace goes on however long it is, and its root cause comes last. */
const TRACE_LINE = /^\s{0,16}(?:at \S|\.\.\. \d{1,6} |Caused by: )/;
/** After this many lines in a row that are part of nothing, no earlier line bears on a later one. */
const IDLE_LINES = 100;

const FACTORIES = READERS.map(([create]) => create);
const [MINIKUBE, CRASHES] = [FACTORIES.indexOf(minikube), FACTORIES.indexOf(crashes)];
/** Sets of readers are bits, by their places in `READERS`. */
const WITHOUT_CUES = READERS.reduce((bits, [, cues], i) => (cues ? bits : bits | (1 << i)), 0);
const READ_BY_PEEK = HEADER | DAMAGE | DATED | INFO_LEVEL | OTHER_LEVEL;
const EVERY_READER = 2 ** READERS.length - 1;

interface FileReader {
  read(line: Line): void;
  /** Reads the headers of a line that is otherwise skipped. A later line may still carry it on. */
  pass(line: Line): LogRecord;
  /** A line with no cues would change nothing in it. */
  isIdle(): boolean;
  /** Ends the file, and gives the names of its formats. */
  end(): string[];
}

interface ReaderOptions {
  /** The part that the file starts in. Rotated files share one. */
  part?: Part;
  onStatus?(subject: Subject, status: Status | undefined, part: Part): void;
}

export function createFileReader(sink: (record: LogRecord) => void, options: ReaderOptions = {}): FileReader {
  const formats = new Set<string>();
  let parts = 0;
  let open: LogRecord | undefined;
  let blanks = 0;
  let structureOpen = false;
  /** The readers that are busy or waiting. */
  let awake = 0;
  let idleLines = 0;

  const reading: Reading & { part: Part; isInJournal: boolean } = {
    isInJournal: false,
    part: options.part ?? { id: 0, bundle: 0, snapshot: emptySnapshot() },
    enter({ bundle, snapshot = reading.part.snapshot, unit, source, described, attempt } = {}) {
      parts += 1;
      reading.part = {
        id: parts,
        bundle: bundle ?? parts,
        snapshot,
        unit,
        source,
        described,
        attempt,
        isProvisional: false,
        pod: undefined,
      };
      return reading.part;
    },
    note: (format) => formats.add(format),
    report: (subject, status, part) => options.onStatus?.(subject, status, part ?? reading.part),
    emit(record) {
      open = record.kind === "log" || record.kind === "event" ? record : undefined;
      blanks = 0;
      if (record.kind === "log" || record.kind === "command") reading.isInJournal = record.host !== undefined;
      if (record.kind === "command") closeAll();
      sink(record);
    },
    emitPlain(record) {
      if (record.message.trim() === "") {
        blanks += 1;
        if (blanks > 1) open = undefined;
        return;
      }
      // No person writes in a log that a tool collected.
      const { source, id, snapshot } = record.part;
      record.kind =
        (source?.container && (id === 0 || snapshot.isCollected)
          ? undefined
          : proseKind(record.message, cuesOf(record))) ?? "plain";
      if (record.kind === "prose") open = undefined;
      else if (
        open?.part === record.part &&
        (record.line.number - open.head < LONGEST_MESSAGE || TRACE_LINE.test(record.message))
      )
        carryOn(record, open, blanks);
      else if (record.level === "fatal") open = record;
      blanks = 0;
      sink(record);
    },
  };
  /** Each is made when it is first offered a line. A bundle has thousands of short files, which need few of them. */
  const readers = FACTORIES.map((): FormatReader | undefined => undefined);

  function offer(index: number, record: LogRecord): boolean {
    readers[index] ??= FACTORIES[index]?.(reading);
    const reader = readers[index] as FormatReader;
    const isTaken = reader.take(record);
    awake = reader.busy?.() || reader.waiting?.() ? awake | (1 << index) : awake & ~(1 << index);
    return isTaken;
  }

  function isClaimed(line: Line): boolean {
    // With no header to take off, and no earlier reader to offer it to, the line comes to the structure anyway.
    const earlier = (awake & -awake) - 1;
    if ((((line.cues ?? ALL_CUES) | WITHOUT_CUES) & (READ_BY_PEEK | earlier)) === 0) return false;
    for (let left = awake; left !== 0; left &= left - 1) {
      const reader = readers[lowestIn(left)] as FormatReader;
      if (reader.claims?.(line) && reader.take(recordOf(line, reading.part))) return true;
    }
    return false;
  }

  function isTaken(record: LogRecord): boolean {
    for (let passed = 0; ; ) {
      const left = (cuesOf(record) | awake | WITHOUT_CUES) & EVERY_READER & ~passed;
      if (left === 0) return false;
      record.part = reading.part;
      if (offer(lowestIn(left), record)) return true;
      passed = left ^ (left - 1);
    }
  }

  function closeAll(): void {
    for (const reader of readers) reader?.close?.();
  }

  function peek(line: Line): LogRecord {
    const record = recordOf(line, reading.part);
    if (!line.continues && (line.cues ?? ALL_CUES) & READ_BY_PEEK) peelHeaders(record, reading.note);
    if (!line.isRaw || record.kind !== "plain") return record;
    const text = cleanLine(line.text);
    record.line = { number: line.number, text, cues: ALL_CUES, isRaw: false, count: line.count };
    return text === line.text ? record : peek(record.line);
  }

  return {
    pass(line) {
      const record = peek(line);
      if (record.kind === "log" && record.head > (open?.head ?? 0)) open = record;
      return record;
    },
    isIdle: () => idleLines >= IDLE_LINES,
    read(line) {
      const wasIdleFor = idleLines;
      idleLines = 0;
      if (structureOpen && !line.isRaw && isClaimed(line)) return;
      const record = peek(line);
      if (record.kind === "log") {
        if (structureOpen && awake !== 0) for (const reader of readers) if (reader?.busy?.()) reader.close?.();
        structureOpen = false;
        offer(CRASHES, record);
        // minikube prints its own output inside klog lines.
        if (record.host !== undefined || !offer(MINIKUBE, record)) reading.emit(record);
        return;
      }
      structureOpen = true;
      if (isTaken(record)) return;
      reading.emitPlain(record);
      if (awake === 0 && !record.crash && record.level !== "fatal") idleLines = wasIdleFor + Number(blanks === 0);
      if (idleLines === IDLE_LINES) open = undefined;
    },
    end() {
      closeAll();
      if (formats.has("syslog")) formats.delete("journal-short");
      return formats.size > 0 ? [...formats] : ["plain"];
    },
  };
}

function lowestIn(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A line with no header belongs to the record above it. */
function carryOn(record: LogRecord, open: LogRecord, blanks: number): void {
  // After a blank line, only a command's dying message goes on: its stdout and stderr follow.
  if (blanks > 0 && open.level !== "fatal" && open.kind !== "event") return;
  record.head = open.head;
  record.host = open.host;
  record.unit = open.unit;
  record.subject = open.subject;
  record.repeats = open.repeats;
  if (open.time !== undefined) {
    record.time = open.time;
    record.clock = open.clock;
    record.stamp = open.stamp;
  }
  if (record.line.continues) record.level = open.level;
}
