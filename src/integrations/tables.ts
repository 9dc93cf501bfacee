import { sql } from "drizzle-orm";
import { boolean, doublePrecision, index, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { moment } from "../storage/columns.ts";

/** One row per issue or message that a bot has read. */
export const replies = pgTable(
  "replies",
  {
    integration: text("integration").notNull(),
    key: text("key").notNull(),
    place: text("place").notNull(),
    /** The thread whose events are handled one at a time. */
    conversation: text("conversation"),
    updatedAt: moment("updated_at").notNull(),
    version: doublePrecision("version").notNull(),
    /** Its source was deleted. The row stays so that a late redelivery does not store the log again. */
    forgotten: boolean("forgotten").notNull(),
    /** Every diagnosis that was begun for it and is not yet deleted, the current one last. */
    diagnosisIds: json("diagnosis_ids").$type<string[]>().notNull(),
    /** A hash of the texts and attachments behind the current diagnosis. It is null until that is stored. */
    inputHash: text("input_hash"),
    /** The event for which they were read. */
    eventId: text("event_id"),
    unread: json("unread").$type<{ name: string; reason: string }[]>().notNull(),
    heldSecret: boolean("held_secret").notNull(),
    causeId: text("cause_id"),
    replyId: text("reply_id"),
    replyHash: text("reply_hash"),
    /** We began to post a reply and got no response, so it may or may not have arrived. */
    inDoubt: boolean("in_doubt").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.integration, table.key] }),
    index("replies_by_cause").on(table.integration, table.place, table.causeId),
    index("replies_by_diagnosis").on(sql`(${table.diagnosisIds} ->> -1)`),
  ],
);
