// Has a second thread skim a large input's blocks while the first reads the lines of those before them.
import { Worker } from "node:worker_threads";
import { workerScript } from "../../core/paths.ts";
import { BLOCK_BYTES } from "../../intake/lines/blocks.ts";
import { depthOf, type FileBlock } from "./file-blocks.ts";
import {
  createRing,
  EMPTY,
  readSkim,
  SLOTS,
  type Slot,
  STATE,
  slotsOf,
  TAKEN,
  WAITING,
  writeBlock,
} from "./skim-ring.ts";
import type { Skimmer } from "./skimmer.ts";

/** A thread pays for its start only on an input that is longer than this. */
const BYTES_WITHOUT_THREAD = 8 << 20;
/** A block takes under a millisecond, so a thread that holds one this long has died. */
const DEAD_AFTER_MS = 60_000;

/** The same blocks in the same order. One that the thread has not reached comes without its skim, so nothing waits for it to start. */
export async function* skimAhead(blocks: AsyncIterable<FileBlock>, skimmer: () => Skimmer): AsyncGenerator<FileBlock> {
  let thread: { worker: Worker; slots: Slot[]; filled: Int32Array } | undefined;
  const held: { slot: Slot; block: FileBlock }[] = [];
  let bytesSeen = 0;

  function release(): FileBlock {
    const { slot, block } = held.shift() as (typeof held)[number];
    const isReached =
      Atomics.compareExchange(slot.counts, STATE, WAITING, EMPTY) !== WAITING &&
      Atomics.wait(slot.counts, STATE, TAKEN, DEAD_AFTER_MS) !== "timed-out";
    block.skim = isReached ? readSkim(slot) : undefined;
    return block;
  }

  try {
    for await (const block of blocks) {
      bytesSeen += block.bytes.length;
      if (bytesSeen <= BYTES_WITHOUT_THREAD) {
        yield block;
        continue;
      }
      thread ??= startThread(skimmer());
      const count = Atomics.load(thread.filled, 0) + 1;
      const slot = thread.slots[(count - 1) % SLOTS] as Slot;
      block.bytes = writeBlock(slot, block.bytes, depthOf(block, block.index === 0 ? 0 : Infinity));
      held.push({ slot, block });
      Atomics.store(thread.filled, 0, count);
      // Waking the thread takes longer than it does to skim a small file.
      if (count % (SLOTS / 2) === 0 || block.bytes.length > BLOCK_BYTES / 2) Atomics.notify(thread.filled, 0);
      if (held.length === SLOTS) yield release();
    }
    while (held.length > 0) yield release();
  } finally {
    void thread?.worker.terminate();
  }
}

function startThread({ lists }: Skimmer): { worker: Worker; slots: Slot[]; filled: Int32Array } {
  const [ring, filled] = [createRing(), new Int32Array(new SharedArrayBuffer(4))];
  const worker = new Worker(workerScript("skim-worker.js"), { workerData: { ring, filled, lists } });
  // With no thread, every block simply comes unskimmed.
  worker.on("error", () => {});
  return { worker, slots: slotsOf(ring), filled };
}
