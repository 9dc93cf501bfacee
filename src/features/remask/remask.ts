// Masks one stored diagnosis again: its logs, their names, every result, its inbox lines and its feedback.

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Piscina } from "piscina";
import { z } from "zod";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { packagePath } from "../../core/paths.ts";
import { redactText } from "../../intake/redact/index.ts";
import { defineJob } from "../../jobs/kind.ts";
import type { JobQueue } from "../../jobs/queue.ts";
import type { Queries } from "../../storage/database.ts";
import type { Store } from "../diagnoses/store.ts";
import { rewriteFeedbackNotes } from "../inbox/feedback-queries.ts";
import { regroup } from "../inbox/inbox-queries.ts";
import { groupsOf } from "../inbox/template.ts";
import type { Spool } from "../uploads/spool.ts";
import type { Outdated, Remasking } from "./queries.ts";
import type { RemaskedPack, RemaskTask } from "./remask-pack.ts";

export interface RemaskParts {
  store: Store;
  remasking: Remasking;
  spool: Spool;
  queue: JobQueue;
  remasker(task: RemaskTask): Promise<RemaskedPack>;
}

/** Once masking is done, rewrites the embedded database's files, which still hold the replaced rows and their secrets. */
export const eraseJob = defineJob("erase", z.null(), { backoffSeconds: 60 });

const IDLE_MS = 10_000;

/** Its threads start on demand. There are two, so that a request need not wait behind the background job. */
export function createRemaskPool(onError: (error: Error) => void): Piscina<RemaskTask, RemaskedPack> {
  const filename = packagePath("dist", "remask-worker.js");
  return new Piscina({ filename, minThreads: 0, maxThreads: 2, idleTimeout: IDLE_MS }).on("error", onError);
}

/**
 * Does nothing if the current rules have masked it already. Call it before diagnosing a stored log again: otherwise the
 * new result could quote a secret, and be stored just after the background job has finished with this diagnosis.
 */
export async function remask(parts: RemaskParts, id: string): Promise<void> {
  const read = () => parts.remasking.read(id);
  for (let old = await read(); old; old = await read()) {
    try {
      if (await replace(parts, old)) return;
    } catch (error) {
      // Its blob may be gone because someone deleted or masked it meanwhile. Any other failure is real.
      if ((await read())?.revision === old.revision) throw error;
    }
  }
}

/** Enqueues `eraseJob` unless one is waiting, since one run covers all changes. */
export async function eraseLater(queue: JobQueue, tx?: Queries): Promise<void> {
  if ((await queue.backlog(eraseJob, tx)) === 0) await queue.enqueue(eraseJob, null, { tx });
}

function replace({ store, remasking, spool, queue, remasker }: RemaskParts, old: Outdated): Promise<boolean> {
  return spool.hold([], async ({ folder }) => {
    const [oldPath, path] = [join(folder, "old"), join(folder, "pack")];
    const oldPack = { path: oldPath, files: await store.downloadPack(old.id, oldPath) };
    const { files, secretsMasked, ...masked } = await remasker({
      old: oldPack,
      path,
      results: [...old.results.values()],
    });
    const results = new Map<number, Diagnosis>();
    for (const [index, [revision, before]] of [...old.results].entries()) {
      if (!isDeepStrictEqual(masked.results[index], before)) results.set(revision, masked.results[index] as Diagnosis);
    }
    return remasking.write(old, { results, pack: files && { path, files }, secretsMasked }, async (tx) => {
      for (const [revision, result] of results) await regroup(tx, old.id, revision, groupsOf(result));
      const hasNewNotes = await rewriteFeedbackNotes(tx, old.id, redactText);
      if (files || results.size > 0 || hasNewNotes) await eraseLater(queue, tx);
    });
  });
}
