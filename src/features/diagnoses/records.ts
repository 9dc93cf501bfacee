import type { Diagnosis, Verdict } from "../../core/diagnosis.ts";
import { headlineOf, isUnexplained } from "../../core/problems.ts";
import { storableText } from "../../storage/columns.ts";
import type { PackedFile } from "../../storage/packs/log-pack.ts";

/** What a list shows of a diagnosis. */
export interface DiagnosisSummary {
  id: string;
  createdAt: Date;
  /** How it arrived, such as `web` or `api`. */
  source: string;
  adminOnly: boolean;
  /** The name of the first file. */
  label: string;
  fileCount: number;
  secretsMasked: number;
  revision: number;
  verdict: Verdict;
  causeId: string | null;
  /** The first cause's title, or else what is failing and its last words. */
  headline: string | null;
  /** Both are null for a result that lists no problems. */
  problemCount: number | null;
  unexplainedCount: number | null;
}

/** A result in brief. */
export type ResultSummary = Pick<
  DiagnosisSummary,
  "verdict" | "causeId" | "headline" | "problemCount" | "unexplainedCount"
>;

export interface StoredDiagnosis extends DiagnosisSummary {
  result: Diagnosis;
}

/** Where an upload came from. */
export interface Origin {
  /** From `newId`, for a caller that must record the id before anything is stored. */
  id?: string;
  source: string;
  /** Keeps it out of everyone's lists but an admin's, as for a log from a private channel. Its link still works. */
  adminOnly?: boolean;
}

export interface NewDiagnosis extends Origin {
  result: Diagnosis;
  secretsMasked: number;
  /** A local pack file, which the store takes over. */
  packPath: string;
  /** `files[i]` is the text of `result.inputs[i]`. */
  files: PackedFile[];
  /** `result` only lists the inputs, and a job will give the first real one. */
  isPending?: boolean;
  /** Both are hashes: of the sender's key, and of what was sent with it. */
  idempotency?: { key: string; digest: string };
}

/** `files` are the new ones alone, and `result` is for old and new together. */
export type Addition = Pick<NewDiagnosis, "result" | "secretsMasked" | "packPath" | "files">;

/** The revision of an upload that is stored but not yet diagnosed. Lists and counts must leave it out. */
export const PENDING = 0;

export interface RevisionSummary extends ResultSummary {
  revision: number;
  createdAt: Date;
  catalogVersion: string;
}

/** A place in the list, which runs from newest to oldest. */
export type ListPosition = Pick<DiagnosisSummary, "createdAt" | "id">;

export interface ListFilter {
  verdict?: Verdict;
  /** The id of the first cause, or the ids that it may have. */
  cause?: string | string[];
  source?: string;
  since?: Date;
  before?: Date;
  /** Also those that are listed only to admins. */
  asAdmin?: boolean;
}

export interface ListQuery extends ListFilter {
  limit: number;
  after?: ListPosition;
}

export interface ListPage {
  items: DiagnosisSummary[];
  next?: ListPosition;
}

const HEADLINE_LENGTH = 300;

export function summarize(result: Diagnosis): ResultSummary {
  const [cause] = result.causes;
  const headline = headlineOf(result);
  return {
    verdict: result.verdict,
    causeId: cause?.id ?? null,
    headline: headline === undefined ? null : storableText(headline.slice(0, HEADLINE_LENGTH)),
    problemCount: result.problems?.length ?? null,
    unexplainedCount: result.problems?.filter(isUnexplained).length ?? null,
  };
}

export function storableResult(result: Diagnosis): Diagnosis {
  const text = JSON.stringify(result);
  // JSON writes both a NUL and half a pair as an escape, and few results have one.
  if (!/\\u(?:0000|d[89a-f])/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, value) => (typeof value === "string" ? storableText(value) : value));
}
