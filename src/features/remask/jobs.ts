// After an upgrade or an import, these jobs mask stored data again with the current rules.

import { z } from "zod";
import { MASKING_VERSION } from "../../core/masking-version.ts";
import { redactText } from "../../intake/redact/index.ts";
import { defineJob, handle, type JobHandler, RetryLater } from "../../jobs/kind.ts";
import { rewriteTeamNotes } from "../notes/queries.ts";
import { eraseJob, eraseLater, type RemaskParts, remask } from "./remask.ts";

/** Masks a stored diagnosis with today's rules. */
export const remaskJob = defineJob("remask", z.object({ id: z.string() }));

/** Enqueues `remaskJob` for one page of the diagnoses that need it, and itself for the next page. */
export const remaskAllJob = defineJob("remask-all", z.object({ after: z.string().optional() }));

const PAGE = 200;

/** Masks the team's notes, which are few, and leaves the diagnoses to jobs. */
export async function beginRemasking({ remasking, queue }: Pick<RemaskParts, "remasking" | "queue">): Promise<void> {
  await queue.db.transaction(async (tx) => (await rewriteTeamNotes(tx, redactText)) && eraseLater(queue, tx));
  const hasWork = (await remasking.list(1)).length > 0;
  if (hasWork && (await queue.backlog(remaskAllJob)) === 0) await queue.enqueue(remaskAllJob, {});
}

export function createRemaskHandlers(parts: RemaskParts, eraseOldRows?: () => Promise<void>): JobHandler[] {
  const { remasking, queue } = parts;
  return [
    // One at a time, to leave the cores to new uploads.
    handle(remaskJob, ({ id }) => remask(parts, id), { concurrency: 1 }),

    handle(remaskAllJob, async ({ after }, job) => {
      if ((await queue.backlog(remaskJob)) >= PAGE) throw new RetryLater(1);
      const ids = await remasking.list(PAGE, after);
      await job.commit(async (tx) => {
        for (const id of ids) await queue.enqueue(remaskJob, { id }, { tx, dedupeKey: `${MASKING_VERSION} ${id}` });
        if (ids.length === PAGE) await queue.enqueue(remaskAllJob, { after: ids.at(-1) }, { tx });
      });
    }),

    handle(
      eraseJob,
      async () => {
        const isBusy = ({ kind, state }: { kind: string; state: string }) =>
          state !== "dead" && [remaskJob.name, remaskAllJob.name].includes(kind);
        if ((await queue.counts()).some(isBusy)) throw new RetryLater(3);
        await eraseOldRows?.();
      },
      { concurrency: 1 },
    ),
  ];
}
