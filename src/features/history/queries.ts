import { count, max, min, sql } from "drizzle-orm";
import type { Queries } from "../../storage/database.ts";
import { listed } from "../diagnoses/list-filter.ts";
import type { ListFilter } from "../diagnoses/records.ts";
import { diagnoses } from "../diagnoses/tables.ts";

export interface SlotCount {
  cause: string | null;
  slot: number;
  count: number;
  /** The first and the last in alphabetical order, so they are equal when all have the same. */
  firstHeadline: string | null;
  lastHeadline: string | null;
}

const { causeId, createdAt, headline, source } = diagnoses;

export const countDiagnoses = (db: Queries, filter: ListFilter): Promise<number> =>
  db.$count(diagnoses, listed(filter));

export async function oldestTime(db: Queries, filter: ListFilter): Promise<Date | undefined> {
  const [row] = await db.select({ createdAt }).from(diagnoses).where(listed(filter)).orderBy(createdAt).limit(1);
  return row?.createdAt;
}

/** Counts diagnoses by first cause and by slot of time. A slot runs from its start to the next one's. */
export function countBySlot(db: Queries, filter: ListFilter, starts: Date[]): Promise<SlotCount[]> {
  const list = starts.map((start) => start.toISOString()).join();
  const slot = sql<number>`width_bucket(${createdAt}, string_to_array(${list}, ',')::timestamptz[]) - 1`.as("slot");
  return db
    .select({ cause: causeId, slot, count: count(), firstHeadline: min(headline), lastHeadline: max(headline) })
    .from(diagnoses)
    .where(listed(filter))
    .groupBy(causeId, sql`slot`);
}

export async function listSources(db: Queries, filter: ListFilter): Promise<string[]> {
  const rows = await db.selectDistinct({ source }).from(diagnoses).where(listed(filter)).orderBy(source);
  return rows.map((row) => row.source);
}
