// Finds the diagnoses that older rules masked, and stores their newly masked logs and results.

import { and, asc, eq, gt, lt, sql } from "drizzle-orm";
import type { Diagnosis } from "../../core/diagnosis.ts";
import { MASKING_VERSION } from "../../core/masking-version.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { storableText } from "../../storage/columns.ts";
import type { Queries } from "../../storage/database.ts";
import { newId } from "../../storage/ids.ts";
import { type PackedFile, packBytes } from "../../storage/packs/log-pack.ts";
import { swapFiles } from "../diagnoses/file-rows.ts";
import { createLooseBlobs } from "../diagnoses/loose-blobs.ts";
import { summarize } from "../diagnoses/records.ts";
import { diagnoses, revisions } from "../diagnoses/tables.ts";

export interface Outdated {
  id: string;
  revision: number;
  /** By revision. */
  results: Map<number, Diagnosis>;
}

interface Remasked {
  /** Only those that changed, by revision. */
  results: Map<number, Diagnosis>;
  /** Absent when no file changed in text or name. */
  pack?: { path: string; files: PackedFile[] };
  secretsMasked: number;
}

export interface Remasking {
  /** The ids of the diagnoses that older rules masked, in order. */
  list(limit: number, after?: string): Promise<string[]>;
  /** Undefined when it is deleted, or masked with the current rules already. */
  read(id: string): Promise<Outdated | undefined>;
  /** In one transaction, which `alongside` joins. False when the diagnosis has changed since it was read. */
  write(old: Outdated, remasked: Remasked, alongside: (tx: Queries) => Promise<unknown>): Promise<boolean>;
}

const isOutdated = lt(diagnoses.maskedWith, MASKING_VERSION);

export function createRemasking(db: Queries, blobs: BlobStore): Remasking {
  const loose = createLooseBlobs(db, blobs, () => new Date());
  return {
    async list(limit, after = "") {
      const where = and(isOutdated, gt(diagnoses.id, after));
      const rows = await db
        .select({ id: diagnoses.id })
        .from(diagnoses)
        .where(where)
        .orderBy(asc(diagnoses.id))
        .limit(limit);
      return rows.map(({ id }) => id);
    },

    async read(id) {
      const rows = await db
        .select({ newest: diagnoses.revision, revision: revisions.revision, result: revisions.result })
        .from(diagnoses)
        .innerJoin(revisions, eq(revisions.diagnosisId, diagnoses.id))
        .where(and(eq(diagnoses.id, id), isOutdated));
      const results = new Map(rows.map(({ revision, result }) => [revision, result]));
      return rows[0] && { id, revision: rows[0].newest, results };
    },

    async write({ id, revision }, { results, pack, secretsMasked }, alongside) {
      const blobKey = newId();
      if (pack && packBytes(pack.files) > 0) await loose.put(blobKey, pack.path);
      const unowned = await db.transaction(async (tx) => {
        const isAsRead = and(eq(diagnoses.id, id), eq(diagnoses.revision, revision), isOutdated);
        if ((await tx.select({ id: diagnoses.id }).from(diagnoses).where(isAsRead).for("update")).length === 0) return;
        const newest = results.get(revision);
        await tx
          .update(diagnoses)
          .set({
            maskedWith: MASKING_VERSION,
            secretsMasked: sql`${diagnoses.secretsMasked} + ${secretsMasked}`,
            label: pack && storableText(pack.files[0]?.name ?? ""),
            headline: newest && summarize(newest).headline,
          })
          .where(eq(diagnoses.id, id));
        for (const [number, result] of results) {
          await tx
            .update(revisions)
            .set({ result })
            .where(and(eq(revisions.diagnosisId, id), eq(revisions.revision, number)));
        }
        await alongside(tx);
        return pack ? swapFiles(tx, loose, pack.files, { diagnosisId: id, blobKey }) : [];
      });
      if (pack) await loose.removeReplaced(unowned ?? [blobKey]).catch(() => {});
      return unowned !== undefined;
    },
  };
}
