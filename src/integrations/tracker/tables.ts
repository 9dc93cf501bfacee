import { index, json, pgTable, text, unique } from "drizzle-orm/pg-core";
import { diagnoses } from "../../features/diagnoses/tables.ts";
import { moment } from "../../storage/columns.ts";

/** An issue in the team's tracker. `id` is for its API, and `name` is what people call it. */
export interface TrackedIssue {
  id: string;
  name: string;
  url: string;
}

/** One row per diagnosis that was sent to a tracker. It outlives the diagnosis, so that the next one finds the same issue. */
export const filings = pgTable(
  "filings",
  {
    id: text("id").primaryKey(),
    createdAt: moment("created_at").notNull(),
    diagnosisId: text("diagnosis_id").references(() => diagnoses.id, { onDelete: "set null" }),
    tracker: text("tracker").notNull(),
    /** A digest of the cause. */
    mark: text("mark").notNull(),
    outcome: text("outcome").$type<"created" | "added">(),
    issue: json("issue").$type<TrackedIssue>(),
    /** Why the last attempt failed. */
    failure: text("failure"),
  },
  (table) => [
    unique("filings_once").on(table.diagnosisId, table.tracker),
    index("filings_by_mark").on(table.tracker, table.mark, table.createdAt),
  ],
);
