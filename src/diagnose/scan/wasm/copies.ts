// A list of objects has the same lines again and again. A copy of an earlier line in the block takes that line's cues,
// and the readers take its text and what they made of it.
import { cuesOf } from "./cues";

const SLOT_BITS = 12;
const SHORTEST_LINE: usize = 8;

/** The fields of a slot, as offsets. `ABOVE` is the line that stood above it when `CUES` were found. */
const START: usize = 0;
const LENGTH: usize = 4;
const INDEX: usize = 8;
const ABOVE: usize = 12;
const CUES: usize = 16;
const SLOT_BYTES: usize = 20;
const table = heap.alloc(SLOT_BYTES << SLOT_BITS);

/** For the line last read: the index of the first line with its text, or 0 when it is the first. */
export let original = 0;

let aboveIndex = 0;
let aboveStart: usize = 0;
let aboveEnd: usize = 0;
let aboveNext: usize = 0;
/** `cuesOf` has not seen the line above, which it needs for the line break. */
let isAboveUnseen = false;

export function forgetCopies(): void {
  memory.fill(table, 0, SLOT_BYTES << SLOT_BITS);
  aboveNext = 0;
}

/** The same as `cuesOf`, and sets `original`. */
export function cuesOfCopy(start: usize, end: usize, next: usize, index: i32, hasHeader: bool): u32 {
  const above = aboveNext === start ? aboveIndex : 0;
  const slot: usize = end - start < SHORTEST_LINE ? 0 : slotOf(start, end);
  original = slot !== 0 && isSame(slot, start, end) ? load<i32>(slot + INDEX) : 0;
  const isKnown = original !== 0 && above !== 0 && load<i32>(slot + ABOVE) === above;
  if (!isKnown && isAboveUnseen && above !== 0) cuesOf(aboveStart, aboveEnd, start, true);
  const cues = isKnown ? load<u32>(slot + CUES) : cuesOf(start, end, next, hasHeader);
  isAboveUnseen = isKnown;
  aboveIndex = original === 0 ? index : original;
  aboveStart = start;
  aboveEnd = end;
  aboveNext = next;
  if (slot !== 0) {
    store<usize>(slot + START, start);
    store<usize>(slot + LENGTH, end - start);
    store<i32>(slot + INDEX, aboveIndex);
    store<i32>(slot + ABOVE, above);
    store<u32>(slot + CUES, cues);
  }
  return cues;
}

function slotOf(start: usize, end: usize): usize {
  let hash = load<u64>(end - 8);
  for (let at = start; at + 8 < end; at += 8) hash = rotl<u64>(hash, 23) + load<u64>(at);
  return table + ((((((hash >> 32) ^ hash) as u32) * 0x9e3779b1) >> (32 - SLOT_BITS)) as usize) * SLOT_BYTES;
}

function isSame(slot: usize, start: usize, end: usize): bool {
  const length = end - start;
  if (load<usize>(slot + LENGTH) !== length) return false;
  const other = load<usize>(slot + START);
  for (let i: usize = 0; i + 8 < length; i += 8) if (load<u64>(other + i) !== load<u64>(start + i)) return false;
  return load<u64>(other + length - 8) === load<u64>(end - 8);
}
