// Every kind of job. A feature defines its own beside their handlers, and they are listed here.

import { z } from "zod";
import { beginRemasking, createRemaskHandlers, remaskAllJob, remaskJob } from "../features/remask/jobs.ts";
import { eraseJob } from "../features/remask/remask.ts";
import type { RevisionParts } from "../features/revisions/jobs.ts";
import { createRevisionHandlers, rediagnoseAllJob, rediagnoseJob } from "../features/revisions/jobs.ts";
import type { ReapplyParts } from "../features/team-patterns/reapply.ts";
import {
  catchUpWithTeam,
  createReapplyHandlers,
  reapplyAllJob,
  reapplyJob,
} from "../features/team-patterns/reapply.ts";
import { remaskExamples } from "../features/team-patterns/remask-examples.ts";
import { diagnoseJob } from "../features/uploads/submit.ts";
import { defineJob, handle, type JobHandler, type JobKind } from "../jobs/kind.ts";
import type { JobQueue } from "../jobs/queue.ts";

/** Retention, the sweep, and the search for what older rules masked. The next run makes up for a failed one. */
const tidyJob = defineJob("tidy", z.null(), { attempts: 3, backoffSeconds: 30 });

export const JOB_KINDS: JobKind[] = [
  diagnoseJob,
  rediagnoseJob,
  rediagnoseAllJob,
  reapplyJob,
  reapplyAllJob,
  remaskJob,
  remaskAllJob,
  eraseJob,
  tidyJob,
];

interface HandlerOptions {
  /** Diagnoses at a time. */
  workers: number;
  /** Unset: nothing expires. */
  retentionMs?: number;
  eraseOldRows?(): Promise<void>;
}

const EXPIRED_AT_ONCE = 200;
const TIDY_MS = 10 * 60 * 1000;

export function createHandlers(parts: RevisionParts & ReapplyParts, options: HandlerOptions): JobHandler[] {
  const { workers, retentionMs, eraseOldRows } = options;
  const { store } = parts;
  return [
    ...createRevisionHandlers(parts, workers, (id, result) => catchUpWithTeam(parts, id, result)),
    ...createReapplyHandlers(parts, workers),
    ...createRemaskHandlers(parts, eraseOldRows),
    handle(
      tidyJob,
      async (_, { signal }) => {
        const before = retentionMs === undefined ? undefined : new Date(Date.now() - retentionMs);
        while (before && (await store.expire(before, EXPIRED_AT_ONCE)) > 0) signal.throwIfAborted();
        await beginRemasking(parts);
        await remaskExamples(parts.queue);
        await store.sweep();
      },
      { concurrency: 1 },
    ),
  ];
}

/** Tidies now, in case of an earlier crash, and then once per period across all processes. Returns a stop function. */
export async function scheduleTidying(queue: JobQueue, onError: (error: unknown) => void): Promise<() => void> {
  await queue.enqueue(tidyJob, null, { exclusiveKey: "tidy" });
  const timer = setInterval(() => {
    const dedupeKey = String(Math.floor(Date.now() / TIDY_MS));
    queue.enqueue(tidyJob, null, { exclusiveKey: "tidy", dedupeKey }).catch(onError);
  }, TIDY_MS).unref();
  return () => clearInterval(timer);
}
