// What an issue tracker must provide, so that a diagnosis can be filed in it. No call may retry by itself.
import type { Part } from "../../report/brief-parts.ts";
import type { TrackedIssue } from "./tables.ts";

export interface Tracker {
  /** As people write it: `GitHub`. */
  service: string;
  /** The service's address. Filings are recorded under it, so a new address starts with none. */
  site: string;
  dryRun: boolean;
  connect(signal: AbortSignal): Promise<TrackerSession>;
}

export interface TrackerSession {
  /** Whether only members can read the project's issues. */
  isPrivate(): Promise<boolean>;
  /** The description and the comments, in any markup, of an open issue. Undefined for one that is closed or gone. */
  readOpen(id: string): Promise<{ description: string; comments: string[] } | undefined>;
  /** Among the newest open issues that our account made, one whose description holds the mark. */
  findOpen(mark: string): Promise<TrackedIssue | undefined>;
  create(title: string, body: Part[]): Promise<TrackedIssue>;
  comment(id: string, body: Part[]): Promise<unknown>;
}

export interface TrackerSettings {
  /** The repository or project. */
  place: string;
  labels: string[];
  issueType: string;
  installationId?: number;
}

/** The first line of what we file in Markdown. The bots skip such a post, and do not mistake it for their reply. */
export const FILED = "<!-- rootline:filed -->";
