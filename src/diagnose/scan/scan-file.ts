// One pass over a file. The skimmer lists the lines that can matter, and gives each its cues.
import { splitRunOn, startsRecord } from "../../formats/boundaries.ts";
import { createReplicaFilter } from "../../formats/kubectl/replicas.ts";
import { createFileReader } from "../../formats/reader.ts";
import { ALL_CUES, DATED, INFO_LEVEL, LINE_BREAK_CUE, MACHINE_TEXT } from "../../intake/lines/cues.ts";
import type { Copies } from "../../intake/lines/line.ts";
import { createRepairer } from "../../intake/lines/repair.ts";
import type { Engine } from "../match/engine.ts";
import { SHORTEST_WRAPPED } from "../match/wrapped.ts";
import { depthOf, type FileBlock } from "./file-blocks.ts";
import { LINES_ABOVE } from "./lines-above.ts";
import { FIELDS, type Skim } from "./skim-module.ts";
import { DULL, skimmerFor } from "./skimmer.ts";
import type { FileTracker } from "./tracker.ts";

const NEWLINE = 10;
/** Up to here, every description is read in full. */
const UNABRIDGED_LINES = 10_000;

export interface ScanOptions {
  /** How many lines of a file are read in full before any is passed over. */
  fullLines?: number;
  /** Put every line through every step, with no skimmer. Tests hold the usual way to the same answers. */
  isPlain?: boolean;
  /** Skim a large input on a second thread. For a process that has nothing else to do with its cores. */
  useThread?: boolean;
}

export interface FileScanner {
  read(block: FileBlock): void;
  end(): { formats: string[]; lines: number };
}

export function createFileScanner(
  engine: Engine,
  tracker: FileTracker,
  { fullLines, isPlain }: ScanOptions,
): FileScanner {
  const { log, offset } = tracker.file;
  const reader = createFileReader(tracker.observe, { part: log.part, onStatus: tracker.onStatus });
  const replicas = createReplicaFilter(reader.read);
  const repairer = createRepairer({ startsRecord, splitRunOn }, (line) =>
    isPlain || line.number <= UNABRIDGED_LINES ? reader.read(line) : replicas.push(line),
  );
  let lines = 0;
  let continues = false;

  function readAll(bytes: Buffer, unfinished: boolean): void {
    for (let start = 0; start < bytes.length; ) {
      const end = (bytes.indexOf(NEWLINE, start) + 1 || bytes.length + 1) - 1;
      if (!continues) lines += 1;
      repairer.push(lines, bytes.toString("utf8", start, end), continues);
      continues = unfinished;
      start = end + 1;
    }
  }

  function readListed(bytes: Buffer, skim: Skim): void {
    const { list, isDamaged } = skim;
    const textAt = (at: number): string => bytes.toString(skim.isAscii ? "latin1" : "utf8", list[at], list[at + 1]);
    const copiesOf = new Array<Copies | undefined>(skim.lines);
    for (let at = 0, runEnd = 0; at < list.length; at += FIELDS) {
      if (at >= runEnd && repairer.isIdle() && replicas.isIdle() && reader.isIdle()) {
        runEnd = endOfBlandRun(list, at, tracker.isKnownAsOutput());
        at = lastLinesOf(list, at, runEnd);
      }
      const original = list[at + 4] as number;
      if (original > 0) copiesOf[original] ??= { text: textAt(at), parsedBy: undefined, parsed: undefined };
      const copies = copiesOf[original];
      const text = copies?.text ?? textAt(at);
      const number = lines + (list[at + 2] as number);
      const kind = list[at + 3] as number;
      if (kind < DULL) repairer.push(number, text, false, kind & (ALL_CUES | DATED), copies);
      else if (kind > DULL) repairer.pushWhole(number, text, isDamaged, kind);
      else {
        repairer.skip();
        replicas.flush();
        tracker.pass(reader.pass({ number, text, cues: ALL_CUES, isRaw: true }));
      }
    }
  }

  return {
    read(block) {
      const { bytes, unfinished } = block;
      if (isPlain || continues || unfinished || bytes.length === 0) return readAll(bytes, unfinished);
      const depth = depthOf(block, lines, fullLines);
      // The other thread takes a file's start to end with its first block.
      const isSkimmed = block.index === 0 || depth.inStart === 0;
      const skim = (isSkimmed && block.skim) || skimmerFor(engine).skim(bytes, depth);
      readListed(bytes, skim);
      lines += skim.lines;
    },
    end() {
      repairer.flush();
      replicas.flush();
      const formats = reader.end();
      tracker.end();
      log.lines += lines;
      log.end = Math.max(log.end, offset + lines);
      return { formats: lines > 0 ? formats : [], lines };
    },
  };
}

/** The end of a run of short lines that say nothing, but perhaps that they are information. */
function endOfBlandRun(list: Int32Array, start: number, isKnownAsOutput: boolean): number {
  const telling = ~(LINE_BREAK_CUE | (isKnownAsOutput ? MACHINE_TEXT : 0));
  const bland = (1 << 31) | ((list[start + 3] as number) & INFO_LEVEL);
  let at = start;
  while (at < list.length && ((list[at + 3] as number) & telling) === bland && lengthAt(list, at) < SHORTEST_WRAPPED)
    at += FIELDS;
  return at;
}

/** Where to go on in such a run, so that its last line is read with those above it. */
function lastLinesOf(list: Int32Array, start: number, end: number): number {
  let at = end;
  for (let left = 2 * LINES_ABOVE; left > 0 && at > start; left -= Math.sign(lengthAt(list, at))) at -= FIELDS;
  return at;
}

function lengthAt(list: Int32Array, at: number): number {
  return (list[at + 1] as number) - (list[at] as number);
}
