import type { Diagnosis } from "../core/diagnosis.ts";
import type { CatalogSearch } from "../diagnose/search.ts";
import type { ListPage, ListQuery, StoredDiagnosis } from "../features/diagnoses/records.ts";
import type { History } from "../features/history/history.ts";
import type { Feedback } from "../features/inbox/feedback.ts";
import type { Inbox } from "../features/inbox/inbox.ts";
import type { Notes } from "../features/notes/notes.ts";
import type { AddEvidence } from "../features/revisions/add-evidence.ts";
import type { ReplaceLogs } from "../features/revisions/replace-logs.ts";
import type { Revisions } from "../features/revisions/revisions.ts";
import type { CatalogListing } from "../features/team-patterns/team-catalog.ts";
import type { TeamPatterns } from "../features/team-patterns/team-patterns.ts";
import type { Upload } from "../features/uploads/spool.ts";
import type { Submission, Submitted } from "../features/uploads/submit.ts";
import type { Excerpts } from "../features/viewer/excerpts.ts";
import type { Viewer } from "../features/viewer/viewer.ts";
import type { JobQueue } from "../jobs/queue.ts";
import type { StoredLog } from "../storage/packs/stored-log.ts";
import type { Monitor } from "./monitor.ts";

/** The use cases that the pages, the API and the bots share. */
export interface Service {
  /** Masks, diagnoses and stores one incident's files. Throws `RefusedInput` for what cannot be read. */
  submit(upload: Upload, origin: Submission): Promise<Submitted>;
  get(id: string, revision?: number): Promise<StoredDiagnosis | undefined>;
  list(query: ListQuery): Promise<ListPage>;
  delete(id: string): Promise<boolean>;
  openLog(id: string, index: number): Promise<StoredLog | undefined>;
  /** The stored lines around a diagnosis's most telling evidence. */
  excerpts(diagnosis: StoredDiagnosis): Promise<Excerpts>;
  catalog(): CatalogListing;
  addEvidence: AddEvidence;
  replaceLogs: ReplaceLogs;
  search: CatalogSearch;
  notes: Notes;
  history: History;
  viewer: Viewer;
  revisions: Revisions;
  inbox: Inbox;
  feedback: Feedback;
  teamPatterns: TeamPatterns;
  jobs: JobQueue;
  monitor: Monitor;
  /** The same use cases, with nothing that the team wrote in their answers: for callers who lack the `read` scope. */
  public: Service;
  /** One result as `public` would give it. */
  hideTeam(result: Diagnosis): Diagnosis;
}
