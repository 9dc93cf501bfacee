// Many programs give up with one plain line, which has no level and no word such as "error". Only its place shows what it is.
import type { LogRecord } from "../../formats/record.ts";
import type { Quote } from "../model.ts";
import type { ScannedFile } from "./files.ts";
import { EXCERPT_LINES } from "./interest.ts";
import type { Stream } from "./streams.ts";

const COMPLAINTS = [
  "missing|mismatch|unsupported|unrecogni[sz]ed|incompatible|illegal|malformed|incorrect|insufficient|corrupt(?:ed)?",
  "(?:is|are) (?:required|mandatory|empty|undefined|too \\w+)|ha(?:s|ve) expired|must|needs to be|requires",
  "not (?:been )?(?:set|defined|configured|specified|provided|allowed|installed|enough|(?:a )?valid|writable)",
  "does(?:n't| not) (?:exist|match|support)|already (?:exists|in use)|too many|timeout occurred",
  "no [^.,;]{1,60} (?:found|configured|defined|specified|provided|given)|unknown \\w+:? [\"'`]\\w+",
  "cannot|can't|could not|couldn't|unable to|not found|invalid",
];
const COMPLAINT = new RegExp(String.raw`(?<![\w/.=-])(?:${COMPLAINTS.join("|")})(?![\w/=-])`, "i");
/** It goes on regardless, or has nothing to do. */
const HARMLESS =
  /default|\bwarn|\bnote\b|deprecat|optional|ignor|skip|fall(?:ing)? ?back|continu|\bwill\b|\b(?:using|creating|generating|installing|downloading|checking|assuming|disabling)\b|\bno (?:new|pending|more|\w*(?:migration|update|change|error|issue|problem|custom))|\b0 missing/i;
/** What may follow the complaint: advice, or the news that the program ends. */
const AFTERWORD =
  /^\W*(?:please|see|try|run|use|make sure|check|for (?:more|help)|usage|example|hint|exit(?:ing)?|abort(?:ing|ed)?|quitting|terminating)\b|exit(?:ed)?(?: with)? (?:status|code):? [1-9]|^\W*$/i;
const LONGEST = 400;

interface PartingWords {
  observe(record: LogRecord, stream: Stream, above: string[] | undefined): void;
  /** Once the file is read: the complaint with which each program's output ends, if it does. */
  all(): [Stream, Quote][];
}

/** Only the start of a file is sure to be read in full. Beyond it, the very last line alone counts. */
export function createPartingWords(file: ScannedFile): PartingWords {
  const said = new Map<Stream, Quote[]>();

  function lastOf(stream: Stream, quotes: Quote[]): Quote | undefined {
    const { part } = (quotes[0] as Quote).record;
    const final = stream.writer.lastLines?.get(part);
    if (final && final.record.line.number > EXCERPT_LINES) return final.file === file ? final : undefined;
    return quotes.findLast(({ record }) => isComplaint(record, stream) || !AFTERWORD.test(record.message));
  }

  return {
    observe(record, stream, above) {
      const { kind, line, aboutUnit, subject, unit } = record;
      if (line.number > EXCERPT_LINES || aboutUnit || subject?.name !== (subject && unit)) return;
      if (kind !== "log" && kind !== "plain" && kind !== "sentence") return;
      const quotes = said.get(stream) ?? [];
      if (quotes.push({ file, record, above }) === 1) said.set(stream, quotes);
    },
    all: () =>
      [...said].flatMap(([stream, quotes]): [Stream, Quote][] => {
        const last = lastOf(stream, quotes);
        return last && isComplaint(last.record, stream) ? [[stream, last]] : [];
      }),
  };
}

function isComplaint({ kind, level, crash, message, clock, host }: LogRecord, { writer }: Stream): boolean {
  if (level !== undefined || crash || message.length > LONGEST) return false;
  // A journal's programs all fall silent somewhere, and a sentence on its own may be a person's.
  if (host !== undefined ? !writer.lifecycle?.exits[0] : kind === "sentence" && writer.kind === "output" && !clock)
    return false;
  return COMPLAINT.test(message) && !HARMLESS.test(message);
}
