import { join } from "node:path";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import { deleteEarlierEntries } from "../inbox/inbox-queries.ts";
import type { Upload } from "../uploads/spool.ts";
import type { SubmitParts } from "../uploads/submit.ts";

/** Undefined when there is no such diagnosis. Nothing is stored then. */
export type ReplaceLogs = (id: string, upload: Upload) => Promise<StoredDiagnosis | undefined>;

/** For an issue or message that was edited. The diagnosis keeps its link, feedback and filed issue, but no earlier text. */
export function createReplaceLogs({ store, spool, diagnoser, uploads, queue }: SubmitParts): ReplaceLogs {
  return (id, upload) =>
    uploads.run(() =>
      spool.hold(upload, async ({ folder, sources, bytes }) => {
        const packPath = join(folder, "pack");
        const processed = await diagnoser({ sources, bytes, packPath });
        const revision = await store.replaceFiles(id, { ...processed, packPath });
        if (revision === undefined) return undefined;
        await deleteEarlierEntries(queue.db, id, revision);
        return store.get(id, revision);
      }),
    );
}
