import { setFlagsFromString } from "node:v8";

/**
 * A full collection costs as much as several uploads, and drops the optimised code of every closure that is not in use,
 * which is most of the engine. These flags are for the whole process, since V8 has none of them for one thread.
 */
export function avoidFullCollections(): void {
  // V8 sizes a heap by its own growth, but counts buffers against it. The embedded database sets a lower figure.
  setFlagsFromString("--heap-growing-percent=100");
  // What one long diagnosis keeps would otherwise be made in the old generation by every short one after it.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
