// For a job that goes through every stored diagnosis, and enqueues another job for each.

import { z } from "zod";
import type { Verdict } from "../../core/diagnosis.ts";
import { type JobKind, RetryLater } from "../../jobs/kind.ts";
import type { JobQueue } from "../../jobs/queue.ts";
import type { Store } from "../diagnoses/store.ts";

/** A place in the list, as a job's payload holds it. */
export const positionSchema = z.object({ createdAt: z.number(), id: z.string() }).optional();
type Position = z.output<typeof positionSchema>;

const PAGE = 200;

/** Postpones the calling job while a page of `kind` jobs is waiting, so that the queue never holds more than two pages. */
export async function nextPage(
  { store, queue }: { store: Store; queue: JobQueue },
  kind: JobKind,
  { verdict, after }: { verdict?: Verdict; after?: Position },
): Promise<{ ids: string[]; next: Position }> {
  if ((await queue.backlog(kind)) >= PAGE) throw new RetryLater(1);
  const position = after && { ...after, createdAt: new Date(after.createdAt) };
  const { items, next } = await store.list({ limit: PAGE, verdict, after: position, asAdmin: true });
  return { ids: items.map(({ id }) => id), next: next && { ...next, createdAt: +next.createdAt } };
}
