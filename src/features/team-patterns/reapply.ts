// After a change to the team's patterns, every stored log is read again. Only a different answer is stored.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { defineJob, handle, type JobHandler } from "../../jobs/kind.ts";
import type { JobQueue } from "../../jobs/queue.ts";
import type { Queries } from "../../storage/database.ts";
import { storableResult } from "../diagnoses/records.ts";
import { nextPage, positionSchema } from "../revisions/next-page.ts";
import { diagnoseStored, type RediagnoseParts } from "../revisions/rediagnose.ts";
import type { TeamCatalog } from "./team-catalog.ts";

/** Adds a result only if the team's patterns now give another answer. */
export const reapplyJob = defineJob("reapply", z.object({ id: z.string() }));

/** Enqueues `reapplyJob` for one page of the list, and itself for the next page. `stamp` is from `teamStamp`. */
export const reapplyAllJob = defineJob("reapply-all", z.object({ stamp: z.string(), after: positionSchema }));

export type ReapplyParts = RediagnoseParts & { team: TeamCatalog };

export function isSameAnswer(a: Diagnosis, b: Diagnosis): boolean {
  const answerOf = (result: Diagnosis) => storableResult({ ...result, inputs: [], facts: [], catalogVersion: "" });
  return isDeepStrictEqual(answerOf(a), answerOf(b));
}

/** One at a time for each diagnosis, so that a run with older patterns cannot finish last. */
const reapplyTo = (queue: JobQueue, id: string, tx?: Queries): Promise<boolean> =>
  queue.enqueue(reapplyJob, { id }, { tx, exclusiveKey: id });

/** If the team's patterns changed while this result was being made, `reapplyAllJob` may have missed it. */
export async function catchUpWithTeam(
  { team, queue }: Pick<ReapplyParts, "team" | "queue">,
  id: string,
  result: Diagnosis,
): Promise<void> {
  const known = team.current();
  const { stamp, set } = await team.refresh();
  const hasTeam = Boolean(stamp || known.stamp);
  if (hasTeam && result.catalogVersion !== set.version) await reapplyTo(queue, id);
}

export function createReapplyHandlers(parts: ReapplyParts, workers: number): JobHandler[] {
  const { store, queue, team } = parts;
  return [
    handle(
      reapplyJob,
      async ({ id }, job) => {
        const stored = await store.get(id);
        if (!stored || stored.result.catalogVersion === (await team.refresh()).set.version) return;
        const result = await diagnoseStored(parts, stored);
        if (!result || isSameAnswer(result, stored.result)) return;
        await job.commit((tx) => store.addRevision(id, result, { after: stored.revision, tx }));
      },
      { concurrency: workers },
    ),

    handle(reapplyAllJob, async ({ stamp, after }, job) => {
      // The patterns have changed again, and that change has a job of its own.
      if (stamp !== (await team.refresh()).stamp) return;
      const { ids, next } = await nextPage(parts, reapplyJob, { after });
      await job.commit(async (tx) => {
        for (const id of ids) await reapplyTo(queue, id, tx);
        if (next) await queue.enqueue(reapplyAllJob, { stamp, after: next }, { tx });
      });
    }),
  ];
}
