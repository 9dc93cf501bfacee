import { and, desc, eq, inArray, isNull, lt, ne, sql } from "drizzle-orm";
import type { Queries } from "../storage/database.ts";
import { replies } from "./tables.ts";

export type ReplyRecord = Omit<typeof replies.$inferSelect, "integration" | "updatedAt">;

/** What one bot remembers of the issues or messages that it has read. */
export interface ReplyStore {
  get(key: string): Promise<ReplyRecord | undefined>;
  put(entry: ReplyRecord): Promise<void>;
  /** The keys of this issue's restricted audiences, as `keyFor` makes them. */
  keysUnder(key: string): Promise<string[]>;
  /** The keys of the other issues in this place that have the same cause, latest first. */
  sameCause(entry: ReplyRecord & { causeId: string }, limit: number): Promise<string[]>;
}

/** Longer than any service goes on redelivering an event. */
const IDLE_MS = 30 * 24 * 60 * 60 * 1000;

/** `sameIds` gives every id under which a cause may have been recorded. */
export function createReplyStore(db: Queries, integration: string, sameIds = (id: string) => [id]): ReplyStore {
  const isOurs = eq(replies.integration, integration);
  return {
    async get(key) {
      const [row] = await db
        .select()
        .from(replies)
        .where(and(isOurs, eq(replies.key, key)));
      return row;
    },

    async put(entry) {
      const row = { ...entry, integration, updatedAt: new Date() };
      await db
        .insert(replies)
        .values(row)
        .onConflictDoUpdate({ target: [replies.integration, replies.key], set: row });
    },

    async keysUnder(key) {
      const isUnder = sql`starts_with(${replies.key}, ${`${key} `})`;
      const rows = await db.select({ key: replies.key }).from(replies).where(and(isOurs, isUnder));
      return rows.map((row) => row.key);
    },

    async sameCause({ key, place, causeId }, limit) {
      const rows = await db
        .select({ key: replies.key })
        .from(replies)
        .where(and(isOurs, eq(replies.place, place), inArray(replies.causeId, sameIds(causeId)), ne(replies.key, key)))
        .orderBy(desc(replies.updatedAt))
        .limit(limit);
      return rows.map((row) => row.key);
    },
  };
}

/** The record whose current diagnosis this is. */
export async function replyOfDiagnosis(db: Queries, id: string): Promise<ReplyRecord | undefined> {
  const [row] = await db.select().from(replies).where(sql`(${replies.diagnosisIds} ->> -1) = ${id}`);
  return row;
}

/** Drops the old records that have neither a reply nor a stored log. */
export async function pruneReplies(db: Queries, now: Date = new Date()): Promise<void> {
  const isEmpty = and(isNull(replies.replyId), sql`json_array_length(${replies.diagnosisIds}) = 0`);
  await db.delete(replies).where(and(isEmpty, lt(replies.updatedAt, new Date(now.getTime() - IDLE_MS))));
}
