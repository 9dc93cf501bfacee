// Follows the lines of one program's output, and gathers those of a crash.
import type { Line } from "../../intake/lines/line.ts";
import type { Crash } from "./crash.ts";
import { frameIn, placeInBanner } from "./frames.ts";

/** What a runtime prints when nothing has caught an error. */
const BANNER =
  /^(?:Exception in thread "main" |Unhandled [Ee]xception[.:] |panic: |fatal error: |(?:PHP )?(?:Fatal|Parse) error: |thread '[^']{1,80}' (?:\(\d+\) )?panicked at |terminate called after throwing )/;
/** Symfony's console and rake put the exception on the next line. */
const HEADING = /^In \S{1,200}\.php line \d+:$|^(?:rake|rails|bin\/rails) aborted!$/;
/** Node quotes the line that threw, and then prints the error. */
const NODE_THROW = /^throw (?:er|err|error|e);|^triggerUncaughtException\(/;
const EXCEPTION =
  /^(?:\*\* )?\([A-Z][\w.]{0,200}Error\) |^(?:Exception in thread "[^"]{1,200}" |Uncaught )?(?:[\w$.]{1,200}\.[\w$]{1,80}(?:Exception|Error)(?: \(\w+\))?(?::|$)|(?:[A-Z]\w{1,80})?(?:Exception|Error)(?: \[\w+\])?: )/;
const CAUSE = /^(?:Caused by: |\[cause\]: |---> )/;
const RUBY_EXCEPTION = /:in [`'][^']{1,200}': ./;
const PYTHON_START = "Traceback (most recent call last):";
const PYTHON_EXCEPTION = /^[A-Za-z_][\w.]{0,200}(?:: |$)/;
const PYTHON_CHAIN = /^(?:During handling of the above exception|The above exception was the direct cause)/;
const NODE_END = /^Node\.js v\d+\.\d/;
const FILLER =
  /^(?:at \S|\.\.\. \d|--- End of |Suppressed: |Emitted 'error' event|Require stack:|[Ss]tack ?(?:back)?trace:|#\d+ |note: |goroutine \d|created by |\[signal |[\w./*()[\]-]{1,300}\(.{0,300}\)$|[}\]]$)/;
/** Most lines are none of the above, and this tells so at once. */
const MAY_OPEN =
  /Error|xception|^at |^#\d+ \/|^File "|^Traceback|^panic: |error: |panicked|^terminate |:in [`']|^In | aborted!|^throw /;
/** An exception's message may take this many lines before its frames or its cause. */
const LONGEST_MESSAGE = 16;
/** A caret and a blank line stand between the two. */
const THROW_TO_ERROR = 3;
const MAX_EXCEPTIONS = 16;

export interface TraceLine {
  crash: Crash;
  /** It states an exception. With `banner`, that exception ended the program. */
  states?: "exception" | "banner";
  /** The line before turned out to be the exception. */
  takesPrevious?: boolean;
}

/** Without a cue, a line can only carry on a crash. */
export type Tracer = (message: string, line: Line, isCued?: boolean) => TraceLine | undefined;

export function createTracer(): Tracer {
  let crash: Crash | undefined;
  let previous: { line: Line; text: string } | undefined;
  let strays = 0;
  let thrownAt = -Infinity;
  /** A frame of the program's own may take the place of the one that is known. */
  let wantsFrame = false;
  /** Python prints the frames first, Rust the place and C++ the type, so the exception is still to come. */
  let awaits: "python" | "python-code" | "next-traceback" | "message" | undefined;

  function open(isTrace: boolean): Crash {
    [wantsFrame, awaits] = [true, undefined];
    crash = { exceptions: [], isTrace, isUncaught: false, start: Infinity, end: 0 };
    return crash;
  }

  function raise(into: Crash, text: string, line: Line, isDeeper = false): TraceLine {
    if (isDeeper) into.exceptions.unshift({ line, text: text.replace(CAUSE, "") });
    else into.exceptions.push({ line, text });
    into.exceptions.splice(MAX_EXCEPTIONS);
    wantsFrame = isDeeper || !into.frame;
    awaits = undefined;
    return { crash: into, states: "exception" };
  }

  function readBanner(text: string, line: Line): TraceLine {
    const opened = Object.assign(open(true), { isUncaught: true });
    const place = placeInBanner(text);
    if (place) opened.frame = { line, place };
    if (/panicked at \S+:$|^terminate /.test(text) || HEADING.test(text)) [awaits, wantsFrame] = ["message", !place];
    else raise(opened, text.includes("panicked at") ? text : text.replace(BANNER, "").trim(), line);
    return { crash: opened, states: "banner" };
  }

  function readFrame(text: string, line: Line): TraceLine | undefined {
    const frame = frameIn(text);
    if (!frame || (!crash && frame.language === "go")) return undefined;
    const isPython = frame.language === "python";
    let read: TraceLine;
    if (frame.language === "ruby" && RUBY_EXCEPTION.test(text)) {
      const isCause = crash?.isUncaught === true && strays === 0;
      read = raise(crash && isCause ? crash : open(true), text.replace(/^.*?': /, ""), line, isCause);
      read.crash.isUncaught = true;
    } else if (crash && (isPython ? awaits : strays === 0 || !crash.isTrace || frame.language !== "jvm"))
      read = { crash };
    else if (isPython || !previous || FILLER.test(previous.text)) read = { crash: open(true) };
    else read = { crash: raise(open(true), previous.text, previous.line).crash, takesPrevious: true };
    read.crash.isTrace = true;
    if (frame.place && wantsFrame) {
      read.crash.frame = { line, place: frame.place };
      wantsFrame = isPython;
    }
    if (isPython) awaits = "python-code";
    if (isPython && text.endsWith("in <module>")) read.crash.isUncaught = true;
    return read;
  }

  function read(text: string, line: Line, isIndented: boolean): TraceLine | undefined {
    if (text.endsWith(PYTHON_START)) {
      const into = crash && awaits === "next-traceback" ? crash : open(true);
      awaits = "python";
      return { crash: into };
    }
    if (!crash && !MAY_OPEN.test(text)) return undefined;
    // Most lines of a crash are frames after the one that is wanted.
    if (crash?.isTrace && !wantsFrame && !awaits && strays === 0 && /^at \S/.test(text)) return { crash };
    if (NODE_THROW.test(text)) thrownAt = line.number;
    if (BANNER.test(text) || HEADING.test(text)) return readBanner(text, line);
    if (crash && awaits === "message") return raise(crash, text, line);
    const frame = readFrame(text, line);
    if (frame) return frame;
    if (crash && (awaits === "python" || awaits === "python-code")) {
      // Pasting loses indentation, and a frame's line of code may then look like an exception's name.
      const isCode = awaits === "python-code" && !/^\S{1,200}: /.test(text);
      awaits = "python";
      if (!isCode && PYTHON_EXCEPTION.test(text)) return raise(crash, text, line);
      return isCode || isIndented ? { crash } : undefined;
    }
    if (CAUSE.test(text)) return raise(crash ?? open(false), text, line, true);
    if (EXCEPTION.test(text)) {
      const isUncaught = line.number - thrownAt <= THROW_TO_ERROR;
      return raise(Object.assign(open(isUncaught), { isUncaught }), text, line);
    }
    if (!crash) return undefined;
    if (PYTHON_CHAIN.test(text)) awaits = "next-traceback";
    else if (NODE_END.test(text)) Object.assign(crash, { isTrace: true, isUncaught: true });
    else if (!FILLER.test(text) && !(isIndented && crash.isTrace && strays === 0)) return undefined;
    return { crash };
  }

  return (message, line, isCued = true) => {
    const text = message.trim();
    if (text === "") return undefined;
    const found = crash || isCued ? read(text, line, message[0] !== text[0]) : undefined;
    previous = { line, text };
    strays = found ? 0 : strays + 1;
    if (found) {
      found.crash.start = Math.min(found.crash.start, line.number);
      found.crash.end = line.number;
    } else if (strays > LONGEST_MESSAGE) crash = undefined;
    return found;
  };
}
