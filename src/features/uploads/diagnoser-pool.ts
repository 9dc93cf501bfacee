import { rm } from "node:fs/promises";
import { Piscina } from "piscina";
import { createCommitDelay } from "../../core/batches.ts";
import type { RefusalCode } from "../../core/errors.ts";
import { RefusedInput } from "../../core/errors.ts";
import { packagePath } from "../../core/paths.ts";
import type { Limits } from "../../intake/limits.ts";
import { stopIfAbandoned } from "./abandoned.ts";
import type { Diagnoser, Processed, UploadTask } from "./mask-and-diagnose.ts";

export interface ThreadTask {
  job: UploadTask;
  limits: Limits;
}

/** A refusal travels as a value, because a thrown error loses its class and code between threads. */
export type ThreadAnswer = { processed: Processed } | { refused: { code: RefusalCode; message: string } };

interface PoolOptions {
  patternDirs: string[];
  limits: Limits;
  /** Threads in each lane. */
  workers: number;
  /** Where the threads put temporary files, such as an archive inside an archive. */
  tempDir: string;
  /** For a thread that fails between tasks. The pool replaces it. */
  onError(error: Error): void;
}

type Lane = (task: ThreadTask, signal?: AbortSignal) => Promise<ThreadAnswer>;

const QUICK_BYTES = 8 * 1024 * 1024;
const IDLE_MS = 60_000;

/** Diagnoses in worker threads. Small uploads have threads of their own, so they never wait behind a large one. */
export function createDiagnoserPool(options: PoolOptions): { diagnoser: Diagnoser; close(): Promise<void> } {
  const { patternDirs, limits, workers, tempDir, onError } = options;
  const createPool = (minThreads: number) =>
    new Piscina<ThreadTask, ThreadAnswer>({
      filename: packagePath("dist", "diagnose-worker.js"),
      workerData: { patternDirs },
      env: { ...process.env, TMPDIR: tempDir, TEMP: tempDir },
      minThreads,
      maxThreads: workers,
      idleTimeout: IDLE_MS,
    });
  const [quick, bulk] = [createPool(1), createPool(0)];
  for (const pool of [quick, bulk]) pool.on("error", onError);
  // Stopping a task ends its thread. A new thread costs more than a small task does, so only large ones are stopped.
  const runLarge: Lane = (task, signal) =>
    bulk.run(task, { signal }).catch((error) => {
      // Piscina replaces the thread only when another task arrives, and those that are queued would wait for that.
      if (bulk.queueSize > 0) bulk.run(task, { name: "wake" }).catch(() => {});
      throw error;
    });
  // While two tasks wait for each thread, a quicker answer would only lengthen the queue.
  const waitForOthers = createCommitDelay(() => quick.queueSize >= 2 * workers);
  const runSmall: Lane = (task) => quick.run(task).finally(waitForOthers);
  return {
    diagnoser: chooseLane({ quick: runSmall, bulk: runLarge }, limits),
    async close() {
      await Promise.all([quick.destroy(), bulk.destroy()]);
    },
  };
}

export function chooseLane(lanes: { quick: Lane; bulk: Lane }, limits: Limits): Diagnoser {
  const quickLimits = { ...limits, unpackedBytes: Math.min(limits.unpackedBytes, QUICK_BYTES) };
  return async ({ signal, ...job }) => {
    stopIfAbandoned(signal);
    let outcome = job.bytes <= QUICK_BYTES ? await lanes.quick({ job, limits: quickLimits }) : undefined;
    // A small archive may unpack to gigabytes. It then starts again among the large uploads.
    if (!outcome || ("refused" in outcome && outcome.refused.code === "too-large")) {
      if (outcome) await rm(job.packPath, { force: true });
      outcome = await lanes.bulk({ job, limits }, signal).finally(() => stopIfAbandoned(signal));
    }
    if ("refused" in outcome) throw new RefusedInput(outcome.refused.code, outcome.refused.message);
    return outcome.processed;
  };
}
