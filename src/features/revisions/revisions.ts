import type { ConcurrencyLimit } from "../../core/concurrency-limit.ts";
import type { Diagnosis, Verdict } from "../../core/diagnosis.ts";
import { PENDING, type RevisionSummary, type StoredDiagnosis } from "../diagnoses/records.ts";
import { diagnoseJob } from "../uploads/submit.ts";
import { type RevisionParts, rediagnoseAllJob } from "./jobs.ts";
import { diagnoseStored } from "./rediagnose.ts";

export interface Revisions {
  /** Newest first. Empty when there is no such diagnosis. */
  list(id: string): Promise<RevisionSummary[]>;
  /** An upload that has no result yet, and whether its job has given up. */
  pending(id: string): Promise<{ stored: StoredDiagnosis; hasFailed: boolean } | undefined>;
  /** Diagnoses the stored log again, unless its newest result is from this catalog. */
  add(id: string): Promise<{ stored: StoredDiagnosis; isNew: boolean } | undefined>;
  /** The newest result as it would be had no evidence been added. */
  withoutEvidence(id: string): Promise<Diagnosis | undefined>;
  /** `add` for every diagnosis, or those with the verdict, as jobs. */
  addToAll(verdict?: Verdict): Promise<void>;
}

export function createRevisions(parts: RevisionParts & { uploads: ConcurrencyLimit }): Revisions {
  const { store, queue, uploads } = parts;
  return {
    list: (id) => store.revisions(id),
    async pending(id) {
      const stored = await store.get(id, PENDING);
      return stored && { stored, hasFailed: ["dead", undefined].includes(await queue.stateOf(diagnoseJob, id)) };
    },
    async add(id) {
      const old = (await store.get(id, PENDING)) ?? (await store.get(id));
      if (!old) return undefined;
      const isCurrent = old.result.catalogVersion === parts.catalogVersion();
      const result = isCurrent ? undefined : await uploads.run(() => diagnoseStored(parts, old));
      const revision = result && (await store.addRevision(id, result, { after: old.revision }));
      await parts.onRedone(old);
      const stored = isCurrent ? old : await store.get(id);
      return stored && { stored, isNew: revision !== undefined };
    },
    async withoutEvidence(id) {
      const [newest, ...earlier] = await store.revisions(id);
      const first = newest && (await store.get(id, (earlier.at(-1) ?? newest).revision));
      if (!first) return undefined;
      if (first.result.inputs.length === first.fileCount) return (await store.get(id, newest.revision))?.result;
      return first.result.catalogVersion === newest.catalogVersion ? first.result : diagnoseStored(parts, first);
    },
    addToAll: async (verdict) => void (await queue.enqueue(rediagnoseAllJob, { verdict })),
  };
}
