// A blob and its rows cannot share a transaction. So a blob is listed as loose before it is written, and again in the
// transaction that removes its rows: whenever a crash comes, the sweep knows of every blob that has no owner.
import { and, asc, eq, gt, lte } from "drizzle-orm";
import { createCommitDelay, inBatches } from "../../core/batches.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { type Queries, rawQuery } from "../../storage/database.ts";
import { isExporting } from "../../storage/export-mark.ts";
import { BlobStoreError } from "../../storage/outage.ts";
import { looseBlobs } from "./tables.ts";

export interface LooseBlobs {
  /** Blobs that are written at the same time finish together, so that their rows can share a commit. */
  put(key: string, path: string): Promise<void>;
  /** In the transaction that gives the blob its owner. Throws if a sweep may have had it already. */
  adopt(tx: Queries, key: string): Promise<void>;
  /** No sweep can have had a blob that is listed until after this time. */
  safeUntil(): Date;
  /** In the transaction that takes the owners away. */
  release(tx: Queries, keys: string[]): Promise<void>;
  remove(key: string): Promise<void>;
  /** For released blobs whose diagnosis lives on. While an export runs they are left to a later sweep. */
  removeReplaced(keys: string[]): Promise<void>;
  /** Does nothing while an export runs. */
  sweep(): Promise<void>;
}

const MINUTE = 60 * 1000;
/** How long a new blob may wait for its rows before a sweep takes it for abandoned. */
const ARRIVAL_MS = 60 * MINUTE;
/** Room for the clocks of two replicas to differ. */
const SKEW_MS = 15 * MINUTE;
const BATCH = 500;
const LIST =
  "insert into loose_blobs (key, remove_after) select unnest(string_to_array($1, ',')), $2::text::timestamptz";

export const abandonedBlob = (): Error =>
  new BlobStoreError("The log took so long to store that it counts as abandoned.");

export function createLooseBlobs(db: Queries, blobs: BlobStore, now: () => Date): LooseBlobs {
  const after = (ms: number) => new Date(now().getTime() + ms);
  async function remove(key: string): Promise<void> {
    await blobs.delete(key);
    await db.delete(looseBlobs).where(eq(looseBlobs.key, key));
  }

  const safeUntil = () => after(SKEW_MS);
  const list = inBatches((keys: string[]) => rawQuery(db, LIST, [keys.join(), after(ARRIVAL_MS).toISOString()]));
  let underWay = 0;
  const waitForOthers = createCommitDelay(() => underWay > 0);

  return {
    remove,
    safeUntil,
    async put(key, path) {
      await list(key);
      underWay++;
      await blobs.put(key, path).finally(() => {
        underWay--;
        return waitForOthers();
      });
    },
    async adopt(tx, key) {
      const isSafe = and(eq(looseBlobs.key, key), gt(looseBlobs.removeAfter, safeUntil()));
      const adopted = await tx.delete(looseBlobs).where(isSafe).returning({ key: looseBlobs.key });
      if (adopted.length === 0) throw abandonedBlob();
    },
    async release(tx, keys) {
      if (keys.length === 0) return;
      const rows = keys.map((key) => ({ key, removeAfter: now() }));
      await tx.insert(looseBlobs).values(rows).onConflictDoNothing();
    },
    async removeReplaced(keys) {
      if (!(await isExporting(db))) await Promise.allSettled(keys.map(remove));
    },
    async sweep() {
      for (let found = BATCH; found === BATCH; ) {
        const isDue = lte(looseBlobs.removeAfter, now());
        const due = await db.select().from(looseBlobs).where(isDue).orderBy(asc(looseBlobs.removeAfter)).limit(BATCH);
        if (due.length === 0 || (await isExporting(db))) return;
        for (const { key } of due) await remove(key);
        found = due.length;
      }
    },
  };
}
