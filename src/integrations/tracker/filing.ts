// "Create an issue": one per cause while it is open, and a comment on it for each further diagnosis.

import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { z } from "zod";
import { findPattern, idsOf } from "../../catalog/ids.ts";
import { safeError } from "../../core/safe-error.ts";
import type { StoredDiagnosis } from "../../features/diagnoses/records.ts";
import { redactText } from "../../intake/redact/index.ts";
import { defineJob, GiveUp, handle, type RunningJob } from "../../jobs/kind.ts";
import type { MoreJobs } from "../../server/open-service.ts";
import type { Service } from "../../server/service.ts";
import { storableText } from "../../storage/columns.ts";
import { configureTracker } from "./configure.ts";
import { descriptionOf, markFor, markOf, recurrenceOf, titleOf } from "./issue-text.ts";
import { type FilingRow, filingsIn } from "./queries.ts";
import type { TrackedIssue } from "./tables.ts";
import type { TrackerSession } from "./tracker.ts";

export interface FilingStatus {
  service: string;
  project: string;
  /** `added`: to an issue that was open for the same cause. */
  state: "not-filed" | "pending" | "created" | "added" | "failed";
  issue?: Pick<TrackedIssue, "name" | "url">;
  /** Why the last attempt failed. */
  failure?: string;
}

export interface Filing extends MoreJobs {
  /** Undefined when the diagnosis shows no failure to file. */
  statusOf(service: Service, stored: StoredDiagnosis): Promise<FilingStatus | undefined>;
  /** Stores the job, and waits a little for its outcome. Asking again repeats only what failed. */
  file(service: Service, stored: StoredDiagnosis, url: string): Promise<FilingStatus | undefined>;
}

const filingJob = defineJob("file-issue", z.object({ id: z.string(), url: z.string() }));
const WAIT_MS = 5000;

/** Undefined when no tracker is set. Throws `UsageError` for a bad setting. */
export function configureFiling(env: NodeJS.ProcessEnv, logger: Pick<Logger, "info">): Filing | undefined {
  const tracker = configureTracker(env);
  if (!tracker) return undefined;
  const { place, site, dryRun, connect } = tracker;
  const names = { service: tracker.service, project: place };
  const trackerId = `${site} ${place}`.toLowerCase();
  const rowsOf = ({ jobs }: Service) => filingsIn(jobs.db, trackerId);

  async function describe({ jobs }: Service, row: FilingRow | undefined): Promise<FilingStatus> {
    if (!row) return { ...names, state: "not-filed" };
    const { outcome, issue, failure } = row;
    if (outcome && issue) return { ...names, state: outcome, issue: { name: issue.name, url: issue.url } };
    // A missing job was discarded by an admin.
    const isOver = ["dead", undefined].includes(await jobs.stateOf(filingJob, row.id));
    return { ...names, state: isOver ? "failed" : "pending", failure: failure ?? undefined };
  }

  /** After a crash it runs again. The diagnosis's id in an issue or a comment then shows that it was already filed. */
  async function send(service: Service, { mark }: FilingRow, stored: StoredDiagnosis, url: string, job: RunningJob) {
    const outside = await service.public.get(stored.id, stored.revision);
    const publicVersion = { diagnosis: outside?.result ?? service.hideTeam(stored.result), url, mark };
    if (dryRun) {
      const issue = { title: titleOf(publicVersion.diagnosis), body: descriptionOf(publicVersion) };
      logger.info(issue, "dry run: this issue was not created");
      throw new GiveUp(`${names.service} is set to a dry run, so the issue was only logged.`);
    }
    const session = await connect(job.signal);
    const filed = (await session.isPrivate()) ? { ...publicVersion, diagnosis: stored.result } : publicVersion;
    const pattern = findPattern(service.catalog().patterns, stored.causeId);
    // Causes that were merged may each have an issue, and any of those may still be open.
    const marks = new Set([mark, ...(pattern ? idsOf(pattern).map(markFor) : [])]);
    const earlier = (await Promise.all([...marks].map(rowsOf(service).lastIssue))).flatMap((issue) => issue ?? []);
    const issue = (await firstOpen(session, earlier)) ?? (await firstOpen(session, [await session.findOpen(mark)]));
    if (!issue) {
      const created = await session.create(titleOf(filed.diagnosis), descriptionOf(filed, earlier[0]));
      return { outcome: "created", issue: created } as const;
    }
    const { description, comments, ...tracked } = issue;
    if (description.includes(stored.id)) return { outcome: "created", issue: tracked } as const;
    if (!comments.some((text) => text.includes(stored.id))) await session.comment(issue.id, recurrenceOf(filed));
    return { outcome: "added", issue: tracked } as const;
  }

  async function run(service: Service, id: string, url: string, job: RunningJob): Promise<void> {
    const rows = rowsOf(service);
    const row = await rows.get(id);
    if (!row || row.outcome) return;
    const stored = row.diagnosisId ? await service.get(row.diagnosisId) : undefined;
    if (!stored) return void (await rows.remove(id));
    try {
      await rows.update(id, { ...(await send(service, row, stored, url, job)), failure: null });
    } catch (error) {
      const reason =
        error instanceof z.ZodError ? `${names.service}'s answer was not understood.` : safeError(error).message;
      await rows.update(id, { failure: storableText(redactText(reason)) });
      throw error;
    }
  }

  return {
    kinds: [filingJob],
    handlers: (service) => [handle(filingJob, ({ id, url }, job) => run(service, id, url, job))],

    async statusOf(service, { id, result }) {
      const row = await rowsOf(service).of(id);
      return row || markOf(result) ? describe(service, row) : undefined;
    },

    async file(service, { id: diagnosisId, result }, url) {
      const mark = markOf(result);
      if (!mark) return undefined;
      const before = await rowsOf(service).of(diagnosisId);
      const hasFailed = (await describe(service, before)).state === "failed";
      await service.jobs.db.transaction(async (tx) => {
        if (before && hasFailed) await filingsIn(tx, trackerId).remove(before.id);
        const id = await filingsIn(tx, trackerId).begin(diagnosisId, mark);
        if (id) await service.jobs.enqueue(filingJob, { id, url }, { tx, dedupeKey: id, exclusiveKey: mark });
      });
      for (const deadline = Date.now() + WAIT_MS; ; await sleep(100)) {
        const status = await describe(service, await rowsOf(service).of(diagnosisId));
        if (status.state !== "pending" || Date.now() > deadline) return status;
      }
    },
  };
}

/** The first of the issues that is still open, with its description and comments. */
async function firstOpen(session: TrackerSession, issues: (TrackedIssue | undefined)[]) {
  for (const issue of issues) {
    const texts = issue && (await session.readOpen(issue.id));
    if (texts) return { ...issue, ...texts };
  }
  return undefined;
}
