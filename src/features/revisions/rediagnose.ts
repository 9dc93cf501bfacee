import { join } from "node:path";
import type { Diagnosis } from "../../core/diagnosis.ts";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import { type RemaskParts, remask } from "../remask/remask.ts";
import type { Diagnoser } from "../uploads/mask-and-diagnose.ts";

export type RediagnoseParts = RemaskParts & { diagnoser: Diagnoser };

/** Diagnoses a stored log with the current catalog, and stores nothing. Undefined when it was deleted meanwhile. */
export async function diagnoseStored(
  parts: RediagnoseParts,
  { id, revision, result: { inputs } }: StoredDiagnosis,
): Promise<Diagnosis | undefined> {
  const { store, spool, diagnoser } = parts;
  try {
    await remask(parts, id);
    return await spool.hold([], async ({ folder }) => {
      const packPath = join(folder, "pack");
      // Evidence may have been added since this revision.
      const files = (await store.downloadPack(id, packPath)).slice(0, inputs.length);
      if (files.length !== inputs.length) throw new Error("The stored files do not match the stored result.");
      const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
      // A name may have been masked since that result was read.
      const named = inputs.map((input, index) => ({ ...input, file: files[index]?.name ?? input.file }));
      return (await diagnoser({ sources: [], bytes, packPath, stored: { files, inputs: named } })).result;
    });
  } catch (error) {
    if (await store.get(id, revision)) throw error;
    return undefined;
  }
}
