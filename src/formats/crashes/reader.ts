// Marks the records of a crash, as the JVM, Python, Node, Go, .NET, Ruby, PHP, Elixir, Rust and C++ print one.
import { atStart, CRASH } from "../../intake/lines/cues.ts";
import { cuesOf, type LogRecord, type ReaderFactory } from "../record.ts";
import type { Crash } from "./crash.ts";
import { createTracer, type Tracer } from "./trace.ts";

/** Compose and pm2 put the service's name before each line. */
const SERVICE_PREFIX = /^(?:\d{1,3}\|)?[\w.-]{1,63} {0,40}\| ?/;
/** Whatever else stands before a frame is found from the frame. */
const BEFORE_FRAME = /^(?!from )[\w.:/[\]-]{1,63} (?= {0,8}(?:\/\S{1,300}\.rb:\d+:in |#\d+ \/|\sat \S))/;
const SERVICE_EXIT = /^[\w.-]{1,63} exited with code [1-9]/;
const ESCAPED_TRACE = /\\n(?:\\t| {2,8})(?:at |File \\"|\/)/;
const JSON_STRING = /"(?:[^"\\]|\\.){40,}"/g;
const MAX_WRITERS = 64;
/** Of the prefixes above, and of `MAY_OPEN` in trace.ts. */
export const CRASH_CUES = [
  ...[
    "|",
    "#0",
    " at ",
    "exited with code",
    "error",
    "xception",
    "traceback",
    "panic",
    ":in ",
    ".php line ",
    " aborted!",
  ],
  ...atStart("at ", 'File "', "terminate ", "throw "),
];

export const crashes: ReaderFactory = () => {
  const tracers = new Map<string | undefined, { trace: Tracer; last?: LogRecord }>();
  return {
    take(record) {
      const { message, line } = record;
      const isCued = (cuesOf(record) & CRASH) !== 0;
      const prefix = isCued ? SERVICE_PREFIX.exec(message)?.[0] : undefined;
      const writer = prefix?.trimEnd() ?? record.unit;
      if (record.kind === "log" && record.level !== undefined) {
        if (record.level !== "info" && ESCAPED_TRACE.test(message)) record.crash = crashInField(record);
        if (record.level !== "fatal") tracers.delete(writer);
        if (record.level !== "fatal" || record.crash) return false;
      }
      // The skimmer passes over such lines, so they cannot be counted as strays.
      if (record.clock && record.level === "info") tracers.delete(writer);
      if (tracers.size >= MAX_WRITERS) tracers.clear();
      let tracer = tracers.get(writer);
      if (!tracer) {
        tracer = { trace: createTracer(), last: undefined };
        tracers.set(writer, tracer);
      }
      const before = prefix ?? (isCued ? BEFORE_FRAME.exec(message)?.[0] : undefined);
      const found = tracer.trace(message.slice(before?.length), line, isCued);
      if (found) record.crash = found.crash;
      if (found?.states === "banner") record.level = "fatal";
      else if (found?.states || (isCued && SERVICE_EXIT.test(message))) record.level ??= "error";
      if (found?.takesPrevious && tracer.last) tracer.last.crash = found.crash;
      if (message !== "") tracer.last = record;
      return false;
    },
    close: () => tracers.clear(),
  };
};

/** A JSON or logfmt line holds the whole trace in one quoted field. */
function crashInField({ message, line }: LogRecord): Crash | undefined {
  const field = message.match(JSON_STRING)?.find((each) => ESCAPED_TRACE.test(each)) ?? "";
  const trace = createTracer();
  const pieces = field
    .slice(1, -1)
    .replaceAll('\\"', '"')
    .replaceAll("\\t", "\t")
    .split(/(?:\\r)?\\n/);
  return pieces.map((piece) => trace(piece, line)?.crash).findLast((crash) => crash?.isTrace);
}
