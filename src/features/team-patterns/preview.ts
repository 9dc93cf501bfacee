import { desc, eq, gt } from "drizzle-orm";
import type { PatternFile } from "../../catalog/schema.ts";
import { PENDING, summarize } from "../diagnoses/records.ts";
import { diagnoses } from "../diagnoses/tables.ts";
import type { RemaskParts } from "../remask/remask.ts";
import { diagnoseStored } from "../revisions/rediagnose.ts";
import type { Diagnoser } from "../uploads/mask-and-diagnose.ts";
import { isSameAnswer } from "./reapply.ts";
import type { Preview } from "./report.ts";
import { type Sandbox, SandboxError } from "./sandbox.ts";
import { type TeamCatalog, teamSetOf } from "./team-catalog.ts";

export type PreviewParts = RemaskParts & { team: TeamCatalog; sandbox: Sandbox };

const MAX_LOGS = 200;
const LARGEST_LOG = 32 * 2 ** 20;
const LONGEST_MS = 20_000;

/** Diagnoses stored logs as if the pattern were saved, and stores nothing. `first` are ids to try before the newest. */
export async function previewPattern(parts: PreviewParts, file: PatternFile, first: string[]): Promise<Preview> {
  const { store, team, sandbox, queue } = parts;
  const others = team.current().set.files.filter(({ id }) => id !== file.id);
  const set = teamSetOf(
    team.base,
    [...others, file].sort((a, b) => (a.id < b.id ? -1 : 1)),
  );
  const total = await queue.db.$count(diagnoses, gt(diagnoses.revision, PENDING));
  const preview: Preview = { examined: 0, total, changes: [], isSlow: false };
  const diagnoser: Diagnoser = async (job) => {
    if (job.bytes > LARGEST_LOG) throw new SandboxError("has too large a log");
    const processed = await sandbox.diagnoser({ ...job, team: set }).catch((error) => {
      preview.isSlow ||= error instanceof SandboxError;
      throw error;
    });
    preview.isSlow ||= processed.slowPatterns?.includes(file.id) ?? false;
    return processed;
  };

  // The logs that the pattern explains now are tried too, since an edit may stop it from matching them.
  const own = await queue.db
    .select({ id: diagnoses.id })
    .from(diagnoses)
    .where(eq(diagnoses.causeId, file.id))
    .orderBy(desc(diagnoses.createdAt))
    .limit(MAX_LOGS / 2);
  const newest = (await store.list({ limit: MAX_LOGS, asAdmin: true })).items.map(({ id }) => id);
  const deadline = performance.now() + LONGEST_MS;
  for (const id of [...new Set([...first, ...own.map((row) => row.id), ...newest])].slice(0, MAX_LOGS)) {
    if (performance.now() > deadline || preview.isSlow) break;
    const stored = await store.get(id);
    if (!stored) continue;
    const result = await diagnoseStored({ ...parts, diagnoser }, stored).catch((error) => {
      if (!(error instanceof SandboxError)) throw error;
    });
    if (!result) continue;
    preview.examined++;
    if (isSameAnswer(result, stored.result)) continue;
    preview.changes.push({ id, label: stored.label, before: summarize(stored.result), after: summarize(result) });
  }
  return preview;
}
