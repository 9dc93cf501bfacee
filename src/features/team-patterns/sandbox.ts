// Patterns that are not saved yet run only here: in a thread apart from the uploads', with a limit on time and memory.
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { limitConcurrency } from "../../core/concurrency-limit.ts";
import { messageOf } from "../../core/errors.ts";
import { packagePath } from "../../core/paths.ts";
import type { Limits } from "../../intake/limits.ts";
import type { ThreadAnswer } from "../uploads/diagnoser-pool.ts";
import type { Diagnoser } from "../uploads/mask-and-diagnose.ts";
import type { Checked, CheckTask, MatchTask } from "./check.ts";

export interface Sandbox {
  check(task: CheckTask): Promise<Checked>;
  match(task: MatchTask): Promise<string[]>;
  diagnoser: Diagnoser;
  close(): Promise<void>;
}

/** The thread ran out of time or memory, or threw. The message completes "The check ...". */
export class SandboxError extends Error {}

const MAX_WAITING = 16;

export function createSandbox(options: { patternDirs: string[]; limits: Limits; timeoutMs?: number }): Sandbox {
  const { patternDirs, limits, timeoutMs = 30_000 } = options;
  const pool = new Piscina({
    filename: packagePath("dist", "diagnose-worker.js"),
    workerData: { patternDirs },
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5 * 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // The task that a thread fails on is rejected, and the pool replaces the thread.
  pool.on("error", () => {});
  const waiting = limitConcurrency(MAX_WAITING, "pattern checks");
  const oneAtATime = pLimit(1);

  /** Queued here and not in the pool, so that the time spent waiting does not count towards a task's timeout. */
  function run<T>(name: string, task: unknown): Promise<T> {
    return waiting.run(() =>
      oneAtATime(() => {
        const signal = AbortSignal.timeout(timeoutMs);
        return pool.run(task, { name, signal }).catch((error) => {
          const reason = signal.aborted ? `took more than ${timeoutMs / 1000} seconds` : `failed: ${messageOf(error)}`;
          throw new SandboxError(reason);
        });
      }),
    );
  }

  return {
    check: (task) =>
      run<Checked>("check", task).catch((error) => {
        if (!(error instanceof SandboxError)) throw error;
        return { problems: [{ message: `the check ${error.message}` }], lines: [] };
      }),
    match: (task) => run("match", task),
    async diagnoser(job) {
      const outcome = await run<ThreadAnswer>("default", { job, limits });
      if ("refused" in outcome) throw new SandboxError(`failed: ${outcome.refused.message}`);
      return outcome.processed;
    },
    close: () => pool.destroy(),
  };
}
