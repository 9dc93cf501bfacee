import { z } from "zod";
import { type Diagnosis, diagnosisSchema } from "../../core/diagnosis.ts";
import { defineJob, handle, type JobHandler, type RunningJob } from "../../jobs/kind.ts";
import type { Queries } from "../../storage/database.ts";
import { type DiagnosisSummary, PENDING, type StoredDiagnosis } from "../diagnoses/records.ts";
import { diagnoseJob } from "../uploads/submit.ts";
import { nextPage, positionSchema } from "./next-page.ts";
import { diagnoseStored, type RediagnoseParts } from "./rediagnose.ts";

/** Separate from `diagnoseJob`, so that new uploads never wait behind stored ones. */
export const rediagnoseJob = defineJob("rediagnose", z.object({ id: z.string() }));

/** Enqueues `rediagnoseJob` for one page of the list, and itself for the next page. */
export const rediagnoseAllJob = defineJob(
  "rediagnose-all",
  z.object({ verdict: diagnosisSchema.shape.verdict.optional(), after: positionSchema }),
);

export interface RevisionParts extends RediagnoseParts {
  catalogVersion(): string;
  /** Lets the bots update their replies when someone asks for a new result. Not called after a team pattern changes. */
  onRedone(diagnosis: DiagnosisSummary, tx?: Queries): Promise<void>;
}

export function createRevisionHandlers(
  parts: RevisionParts,
  workers: number,
  onStored: (id: string, result: Diagnosis) => Promise<void>,
): JobHandler[] {
  const { store, queue, catalogVersion, onRedone } = parts;

  async function revise(stored: StoredDiagnosis | undefined, job: RunningJob): Promise<void> {
    const result = stored && (await diagnoseStored(parts, stored));
    if (!result) return;
    await job.commit(async (tx) => {
      await store.addRevision(stored.id, result, { after: stored.revision, tx });
      await onRedone(stored, tx);
    });
    await onStored(stored.id, result);
  }

  return [
    // One more than there are threads, so that a download overlaps a diagnosis.
    handle(diagnoseJob, async ({ id }, job) => revise(await store.get(id, PENDING), job), { concurrency: workers + 1 }),

    handle(
      rediagnoseJob,
      async ({ id }, job) => {
        const stored = await store.get(id);
        await (stored?.result.catalogVersion === catalogVersion() ? onRedone(stored) : revise(stored, job));
      },
      { concurrency: workers },
    ),

    handle(rediagnoseAllJob, async ({ verdict, after }, job) => {
      const { ids, next } = await nextPage(parts, rediagnoseJob, { verdict, after });
      await job.commit(async (tx) => {
        for (const id of ids) await queue.enqueue(rediagnoseJob, { id }, { tx });
        if (next) await queue.enqueue(rediagnoseAllJob, { verdict, after: next }, { tx });
      });
    }),
  ];
}
