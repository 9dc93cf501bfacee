// Feedback on diagnoses, and the groups of those that are unexplained or were called wrong.

import { boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { moment } from "../../storage/columns.ts";
import { diagnosisId } from "../diagnoses/tables.ts";

export const feedback = pgTable(
  "feedback",
  {
    diagnosisId: diagnosisId(),
    /** The id of the first cause, or the verdict when there was none. */
    answer: text("answer").notNull(),
    /** Who gave it. A sender has one vote on each answer. */
    sender: text("sender").notNull(),
    outcome: text("outcome").$type<"fixed" | "wrong">().notNull(),
    note: text("note").notNull(),
    source: text("source").notNull(),
    createdAt: moment("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.diagnosisId, table.answer, table.sender] }),
    index("feedback_by_answer").on(table.answer, table.createdAt),
  ],
);

/** The groups of one revision of a diagnosis. Whether it is in the inbox follows from its result and its feedback. */
export const inboxEntries = pgTable(
  "inbox_entries",
  {
    diagnosisId: diagnosisId(),
    revision: integer("revision").notNull(),
    groupId: text("group_id").notNull(),
    template: text("template").notNull(),
    line: text("line").notNull(),
    /** The entry is for an unexplained problem in an upload that also has a cause, so feedback on that cause does not apply. */
    besideCause: boolean("beside_cause").notNull().default(false),
    dismissed: boolean("dismissed").notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.diagnosisId, table.groupId] }),
    index("inbox_entries_by_group").on(table.groupId),
  ],
);
