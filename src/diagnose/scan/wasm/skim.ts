// Goes through a block of raw lines and lists those that can matter. This folder is AssemblyScript, built to
// dist/skim.wasm: it touches every byte of a log, and runs at full speed from the first, with no JIT to warm up.
import { ERROR_WORDS, holdsAnchor, MINOR, WANTED } from "./anchors";
import { byteAt, findEither, NEWLINE, RETURN } from "./bytes";
import { cuesOfCopy, forgetCopies, original } from "./copies";
import { cuesIn, forgetLineBreak, MINOR_ANCHOR } from "./cues";
import { bodyStart, ERROR_HEADER, INFORMATION, isFromSystemd, NO_HEADER, readHeader } from "./headers";
import { forgetLines, isRepeat, remember, slotOf } from "./repeats";

export { addAnchors } from "./anchors";
export { addCues, linkCues } from "./cues";

/** What a listed line is. A positive number is a whole record, and says how many lines it stands for. */
const DULL = 0;
/** With the line's cues in the other bits. */
const LOOSE = 1 << 31;
/** A later repeat has taken its place. */
const REPLACED = -1;

const ENTRY_BYTES: usize = 20;

const ESCAPE: u32 = 27;
/** Reads go a little past a line's ends. */
const MARGIN: usize = 128;

/** For each stream: its number, then the start, end and index of its last dull line, which tells how long it went on. */
const MAX_STREAMS = 64;
const streams = heap.alloc(MAX_STREAMS * 16);
let streamCount = 0;
let block: usize = 0;
let listEnd: usize = 0;

/** The number of lines in the block last skimmed. */
export let lines = 0;

export function allocate(size: usize): usize {
  const start = heap.alloc(size + 2 * MARGIN);
  memory.fill(start, NEWLINE as u8, size + 2 * MARGIN);
  return start + MARGIN;
}

/**
 * Writes the start, end, index, kind and original of each listed line to `list`, and returns how many there are.
 * The first `inFull` lines are all listed, as loose ones. Of the first `inStart`, only plain information is passed over.
 */
export function skim(
  bytes: usize,
  size: usize,
  list: usize,
  hasColour: bool,
  isClose: bool,
  inFull: i32,
  inStart: i32,
): i32 {
  const last = bytes + size;
  memory.fill(last, NEWLINE as u8, MARGIN);
  block = bytes;
  listEnd = list;
  lines = 0;

  let start = bytes;
  let end = findEither(start, NEWLINE, NEWLINE);
  let stream = readHeader(start, end, false);
  let body = bodyStart;
  let afterLoose = true;
  // The order of systemd's lines tells a unit's life, so none stands for another.
  let mayRepeat = !isFromSystemd;
  forgetLines();
  forgetLineBreak();
  forgetCopies();
  while (start < last) {
    const nextEnd = findEither(end + 1, NEWLINE, NEWLINE);
    const nextStream = end + 1 < last ? readHeader(end + 1, nextEnd, false) : NO_HEADER;
    lines += 1;

    // A line is whole, and may be skipped, only when those on both sides of it have headers too.
    const isLoose = lines <= inFull || stream === NO_HEADER || nextStream === NO_HEADER;
    const slot: usize = isLoose ? 0 : slotOf(start, end);
    const isInformation = stream > 0 && (stream & INFORMATION) !== 0;
    if (
      isLoose ||
      afterLoose ||
      (lines <= inStart && (!isInformation || mayMatter(start, body, end, true, hasColour, true)))
    ) {
      listDullLines();
      let textEnd = end;
      while (textEnd > start && byteAt(textEnd - 1) === RETURN) textEnd -= 1;
      const cues = cuesOfCopy(start, textEnd, end + 1, lines, stream !== NO_HEADER);
      add(start, textEnd, lines, LOOSE | cues, original);
    } else if (lines <= inStart) {
      noteDull(stream, start, end);
    } else if (mayRepeat && isRepeat(slot, start, end)) {
      addRepeat(start, end, slot);
    } else if (stream === ERROR_HEADER || mayMatter(start, body, end, !isInformation, hasColour, isClose)) {
      add(start, end, lines, 1);
      remember(slot, start, end);
    } else {
      noteDull(stream, start, end);
    }
    afterLoose = isLoose;
    start = end + 1;
    end = nextEnd;
    stream = nextStream;
    body = bodyStart;
    mayRepeat = !isFromSystemd;
  }
  listDullLines();
  return compact(list);
}

/** A colour code may stand in the middle of an anchor. */
function mayMatter(start: usize, body: usize, end: usize, withErrors: bool, hasColour: bool, isClose: bool): bool {
  if (hasColour && byteAt(findEither(start, ESCAPE, NEWLINE)) === ESCAPE) return true;
  if (!isClose) return holdsAnchor(body, end, withErrors ? ERROR_WORDS : WANTED, withErrors);
  return holdsAnchor(body, end, MINOR, withErrors) || (cuesIn(body, end) & MINOR_ANCHOR) !== 0;
}

function add(start: usize, end: usize, index: i32, kind: i32, copyOf: i32 = 0): void {
  store<usize>(listEnd, start - block);
  store<usize>(listEnd + 4, end - block);
  store<i32>(listEnd + 8, index);
  store<i32>(listEnd + 12, kind);
  store<i32>(listEnd + 16, copyOf);
  listEnd += ENTRY_BYTES;
}

/** Of the lines that differ only in their times, the first is listed, and the last in place of all the rest. */
function addRepeat(start: usize, end: usize, slot: usize): void {
  const previous = load<usize>(slot + 8);
  const count = previous === 0 ? 1 : load<i32>(previous + 12) + 1;
  if (previous !== 0) store<i32>(previous + 12, REPLACED);
  store<usize>(slot + 8, listEnd);
  add(start, end, lines, count);
}

function compact(list: usize): i32 {
  let kept = list;
  for (let at = list; at < listEnd; at += ENTRY_BYTES) {
    if (load<i32>(at + 12) === REPLACED) continue;
    v128.store(kept, v128.load(at));
    store<i32>(kept + 16, load<i32>(at + 16));
    kept += ENTRY_BYTES;
  }
  return ((kept - list) / ENTRY_BYTES) as i32;
}

function noteDull(stream: i32, start: usize, end: usize): void {
  if (streamCount === MAX_STREAMS) listDullLines();
  let slot = streams;
  const slotsEnd = streams + streamCount * 16;
  while (slot < slotsEnd && load<i32>(slot) !== stream) slot += 16;
  if (slot === slotsEnd) {
    // In a reversed journal, the first line is the latest.
    add(start, end, lines, DULL);
    streamCount += 1;
  }
  store<i32>(slot, stream);
  store<usize>(slot + 4, start);
  store<usize>(slot + 8, end);
  store<i32>(slot + 12, slot === slotsEnd ? 0 : lines);
}

function listDullLines(): void {
  for (let slot = streams; slot < streams + streamCount * 16; slot += 16) {
    const index = load<i32>(slot + 12);
    if (index > 0) add(load<usize>(slot + 4), load<usize>(slot + 8), index, DULL);
  }
  streamCount = 0;
}
