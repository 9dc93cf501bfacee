// Finds messages that a word wrap split over several lines, by matching across the line breaks between plain lines.
import { cuesOf, type LogRecord } from "../../formats/record.ts";
import { ALL_CUES, LINE_BREAK_CUE } from "../../intake/lines/cues.ts";
import type { Line } from "../../intake/lines/line.ts";
import type { Engine, Watch } from "./engine.ts";
import { analyse, type Message, normalise, UNREAD } from "./message.ts";

/** Lines outside these lengths were not wrapped, unless they were joined from hard-wrapped ones. */
export const SHORTEST_WRAPPED = 40;
const LONGEST_WRAPPED = 400;
/** How much text on each side of a line break is looked at. */
const REACH = 600;
const LONGEST_ANCHOR = 64;
const MAX_PIECES = 4;
const SEPARATE_LINE = /^(?:-{3}|\.{3}|[-*•▪] |\S{1,40}:$)/;

interface Piece {
  record: LogRecord;
  message: Message;
  /** The watches with an anchor in it, or across the line break before it. */
  candidates: number[];
}

interface Joined {
  message: Message;
  /** The lines that the first new match touches. */
  records: LogRecord[];
}

export function createWrapMatcher(engine: Engine): (record: LogRecord, message: Message) => Joined | undefined {
  let lastRecord: LogRecord | undefined;
  let lastMessage = UNREAD;
  /** Empty until a line follows another as a wrap would. */
  let pieces: Piece[] = [];
  /** What has matched within the pieces already. */
  let seen: number[] = [];

  function across(separator: string, last: Piece): Joined | undefined {
    const previous = pieces.at(-1) as Piece;
    if (mayHoldAnchor(previous.record, last.record)) {
      const near = textOf(previous).slice(-LONGEST_ANCHOR) + separator + textOf(last).slice(0, LONGEST_ANCHOR);
      const atLineBreak = engine.candidatesIn(near.toLowerCase()).filter((id) => !last.candidates.includes(id));
      if (atLineBreak.length > 0) last.candidates = [...last.candidates, ...atLineBreak];
    }
    if (last.candidates.length === 0 && pieces.every(({ candidates }) => candidates.length === 0)) return undefined;
    const wanted = new Set<number>();
    for (const { candidates } of [...pieces, last]) {
      for (const id of candidates) if (!seen.includes(id) && maySpanLines(engine.watches[id] as Watch)) wanted.add(id);
    }
    if (wanted.size === 0) return undefined;
    const before = pieces.map((piece) => textOf(piece).slice(-REACH));
    const lineBreak = before.join(" ").length;
    const text = before.join(" ") + separator + textOf(last).slice(0, REACH);
    const hits = engine
      .hitsIn(text, text.toLowerCase(), [...wanted])
      .filter(({ start, end }) => start < lineBreak && end > lineBreak)
      .sort((a, b) => a.watch.id - b.watch.id);
    const start = hits[0]?.start;
    if (start === undefined) return undefined;
    seen.push(...hits.map(({ watch }) => watch.id));
    let offset = 0;
    const first = before.findIndex(({ length }) => {
      offset += length + 1;
      return offset > start;
    });
    const message = { ...analyse(engine, text), hits };
    return { message, records: [...pieces.slice(first), last].map(({ record }) => record) };
  }

  return (record, message) => {
    const previous = lastRecord;
    const before = lastMessage;
    lastRecord = record;
    lastMessage = message;
    const follows =
      previous !== undefined &&
      (record.kind === "plain" || record.kind === "sentence") &&
      previous.part === record.part &&
      !(record.crash?.isTrace && previous.crash === record.crash && message === UNREAD && before === UNREAD) &&
      record.line.number - previous.line.number <= 2 &&
      (record.line.continues || mayBeWrapped(previous.line)) &&
      previous.kind !== "command" &&
      previous.kind !== "prose" &&
      previous.kind !== "context" &&
      !SEPARATE_LINE.test(message === UNREAD ? record.message.trim() : message.text);
    if (!follows) {
      if (pieces.length > 0) pieces = [];
      return undefined;
    }
    if (pieces.length === 0) {
      pieces = [{ record: previous, message: before, candidates: before.candidates }];
      seen = before.hits.map(({ watch }) => watch.id);
    }
    const piece = { record, message, candidates: message.candidates };
    for (const { watch } of message.hits) seen.push(watch.id);
    const joined = across(" ", piece) ?? across("", piece);
    if (pieces.push(piece) > MAX_PIECES) pieces.shift();
    if (seen.length > 64) seen = seen.slice(-64);
    return joined;
  };
}

function textOf({ record, message }: Piece): string {
  return message === UNREAD ? normalise(record.message) : message.text;
}

/** The skimmer has looked at the line break between two lines that follow each other and have come through unchanged. */
function mayHoldAnchor(before: LogRecord, after: LogRecord): boolean {
  const isAsSkimmed = before.kind !== "state" && before.kind !== "event" && cuesOf(before) !== ALL_CUES;
  return !isAsSkimmed || after.line.number !== before.line.number + 1 || (cuesOf(after) & LINE_BREAK_CUE) !== 0;
}

/** Facts and kinds have wordings so short that two unrelated lines could make one up. */
function maySpanLines({ factRules, patterns }: Watch): boolean {
  return factRules.length === 0 && !(patterns.length > 0 && patterns.every(({ pattern }) => pattern.lastWords));
}

function mayBeWrapped({ text, folds }: Line): boolean {
  return text.length >= SHORTEST_WRAPPED && (text.length <= LONGEST_WRAPPED || folds !== undefined);
}
