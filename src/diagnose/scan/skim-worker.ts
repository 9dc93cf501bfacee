// Skims each block that is put in the ring, until the reader ends this thread.
import { workerData } from "node:worker_threads";
import { createSkimmer, type SkimLists } from "./skim-module.ts";
import { readBlock, SKIMMED, SLOTS, type Slot, STATE, slotsOf, TAKEN, WAITING, writeSkim } from "./skim-ring.ts";

const { ring, lists, filled } = workerData as { ring: SharedArrayBuffer; lists: SkimLists; filled: Int32Array };
const skim = createSkimmer(lists);
const slots = slotsOf(ring);

for (let next = 0; ; next = Math.max(next + 1, Atomics.load(filled, 0) - SLOTS)) {
  Atomics.wait(filled, 0, next);
  const slot = slots[next % SLOTS] as Slot;
  const { counts } = slot;
  if (Atomics.compareExchange(counts, STATE, WAITING, TAKEN) !== WAITING) continue;
  writeSkim(slot, skim(...readBlock(slot)));
  Atomics.store(counts, STATE, SKIMMED);
  Atomics.notify(counts, STATE);
}
