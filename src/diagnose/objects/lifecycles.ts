// Follows the starts and exits of units, the boots of hosts, and the last line that each object wrote.
import { isBootBanner, isKernelStart, unitStepIn } from "../../formats/lifecycle.ts";
import type { LogRecord, Part } from "../../formats/record.ts";
import type { Lifecycle, Quote } from "../model.ts";
import type { ScannedFile } from "../scan/files.ts";
import { compareMoments, momentOf, secondsBetween } from "../scan/occurrences.ts";
import type { Stream } from "../scan/streams.ts";
import type { InputObject, Objects } from "./objects.ts";
import { REFUSED_QUESTION } from "./owners.ts";

/** Enough to tell a loop. */
const KEPT_EXITS = 3;
/** Of one object. Loose output has a part for each description that it stands between. */
const MAX_LOGS = 64;
/** systemd tells of one exit in several lines, within this many seconds. */
const SAME_EXIT = 2;

interface LifecycleKeeper {
  observe(record: LogRecord, stream: Stream, above: string[] | undefined): void;
}

export function createLifecycleKeeper(file: ScannedFile, objects: Objects): LifecycleKeeper {
  let followsBanner = false;

  function noteStep(object: InputObject, step: keyof Lifecycle["steps"], record: LogRecord, stream: Stream): void {
    object.lifecycle ??= { steps: {}, starts: [], exits: [], hostUntil: stream.hostUntil };
    const { steps, starts, exits } = object.lifecycle;
    const at = momentOf(record, file);
    const known = steps[step];
    if (!known || compareMoments(at, known) > 0) steps[step] = at;
    if (step === "started") {
      starts.push(at);
      starts.sort((a, b) => compareMoments(b, a)).splice(2 * KEPT_EXITS);
    }
    if (step !== "failed") return;
    const isKnown = (exit: (typeof exits)[number]): boolean =>
      Math.abs(secondsBetween(exit.at, at) ?? 0) <= SAME_EXIT &&
      !(steps.started && compareMoments(steps.started, exit.at) > 0);
    if (exits.some(isKnown)) return;
    const lastWords = object.lastLines?.get(record.part);
    exits.push({ file, record, at, lastWords: lastWords && { ...lastWords } });
    exits.sort((a, b) => compareMoments(b.at, a.at)).splice(KEPT_EXITS);
  }

  function noteLastLine(writer: InputObject, record: LogRecord, above: string[] | undefined): void {
    writer.lastLines ??= new Map<Part, Quote>();
    const known = writer.lastLines.get(record.part);
    if (!known && writer.lastLines.size >= MAX_LOGS)
      writer.lastLines.delete(writer.lastLines.keys().next().value as Part);
    if (!known) writer.lastLines.set(record.part, { file, record, above });
    else if (file.offset + record.line.number > known.file.offset + known.record.line.number) {
      known.file = file;
      known.record = record;
      known.above = above;
    }
  }

  return {
    observe(record, stream, above) {
      const { kind, host, aboutUnit } = record;
      if (aboutUnit) {
        const step = unitStepIn(record);
        if (step) noteStep(stream.writer, step, record, stream);
      } else if ((kind === "log" || kind === "plain" || kind === "sentence") && record.message !== "") {
        if (kind === "log" || !REFUSED_QUESTION.test(record.message)) noteLastLine(stream.writer, record, above);
      }
      if (host === undefined) followsBanner ||= isBootBanner(record);
      else if (followsBanner || isKernelStart(record)) {
        noteStep(objects.named({ kind: "host", name: host }), "booted", record, stream);
        followsBanner = false;
      }
    },
  };
}
