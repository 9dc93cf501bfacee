// The memory that a file's reader shares with the thread that skims ahead of it: a ring of blocks and their lists.
import { BLOCK_BYTES } from "../../intake/lines/blocks.ts";
import { type Depth, LONGEST_LIST, type Skim } from "./skim-module.ts";

export const SLOTS = 16;
const COUNTS_BYTES = 64;
const SLOT_BYTES = COUNTS_BYTES + BLOCK_BYTES + LONGEST_LIST * 4;

/** Places in a slot's `counts`. */
export const STATE = 0;
const [SIZE, IS_CLOSE, IN_FULL, IN_START, LISTED, LINES, IS_DAMAGED, IS_ASCII] = [1, 2, 3, 4, 5, 6, 7, 8];
/** Values of `STATE`. Whichever thread moves a slot from `WAITING` to `TAKEN` skims it. */
export const [EMPTY, WAITING, TAKEN, SKIMMED] = [0, 1, 2, 3];

export interface Slot {
  counts: Int32Array;
  bytes: Buffer;
  list: Int32Array;
}

/** Only the pages that are written to take up memory. */
export function createRing(): SharedArrayBuffer {
  return new SharedArrayBuffer(SLOTS * SLOT_BYTES);
}

export function slotsOf(ring: SharedArrayBuffer): Slot[] {
  return Array.from({ length: SLOTS }, (_, i) => ({
    counts: new Int32Array(ring, i * SLOT_BYTES, COUNTS_BYTES / 4),
    bytes: Buffer.from(ring, i * SLOT_BYTES + COUNTS_BYTES, BLOCK_BYTES),
    list: new Int32Array(ring, i * SLOT_BYTES + COUNTS_BYTES + BLOCK_BYTES, LONGEST_LIST),
  }));
}

/** Returns the copy, which lasts until the slot is used again. */
export function writeBlock({ counts, bytes }: Slot, block: Buffer, { isClose, inFull, inStart }: Depth): Buffer {
  // `copy` goes word by word into shared memory, and `fill` does not.
  if (block.length > 0) bytes.fill(block, 0, block.length);
  counts.set([block.length, Number(isClose), inFull, inStart], SIZE);
  Atomics.store(counts, STATE, WAITING);
  return bytes.subarray(0, block.length);
}

export function readBlock({ counts, bytes }: Slot): [Buffer, Depth] {
  const depth = {
    isClose: counts[IS_CLOSE] === 1,
    inFull: counts[IN_FULL] as number,
    inStart: counts[IN_START] as number,
  };
  return [bytes.subarray(0, counts[SIZE]), depth];
}

export function writeSkim({ counts, list }: Slot, skim: Skim): void {
  list.set(skim.list);
  counts.set([skim.list.length, skim.lines, Number(skim.isDamaged), Number(skim.isAscii)], LISTED);
}

export function readSkim({ counts, list }: Slot): Skim {
  return {
    list: list.subarray(0, counts[LISTED]),
    lines: counts[LINES] as number,
    isDamaged: counts[IS_DAMAGED] === 1,
    isAscii: counts[IS_ASCII] === 1,
  };
}
