import { and, count, desc, eq, inArray, like, ne, sql } from "drizzle-orm";
import type { Queries } from "../../storage/database.ts";
import { diagnoses } from "../diagnoses/tables.ts";
import { feedback, inboxEntries } from "./tables.ts";

type Row = typeof feedback.$inferSelect;
type Outcome = Row["outcome"];
export type FeedbackItem = Omit<Row, "sender">;

export interface FeedbackQuery {
  limit: number;
  /** One answer, or a merged pattern's present and former ids. */
  answer?: string | string[];
  diagnosisIds?: string[];
  sender?: string;
  /** Include feedback on diagnoses that are listed only to admins. */
  asAdmin?: boolean;
  /** Those with a note come first, and among them those that say "wrong", so that later votes cannot push them out. */
  notesFirst?: boolean;
}

/** The counts cover all feedback that fits the query. `items` has only the newest. */
export type FeedbackList = Record<Outcome, number> & { items: FeedbackItem[] };

/** Replaces what the sender said of this answer before. False when the diagnosis is gone. */
export function putFeedback(db: Queries, row: Row): Promise<boolean> {
  return db.transaction(async (tx) => {
    // The lock keeps the diagnosis from being deleted before the insert.
    const held = await tx.select().from(diagnoses).where(eq(diagnoses.id, row.diagnosisId)).for("key share");
    if (held.length === 0) return false;
    const target = [feedback.diagnosisId, feedback.answer, feedback.sender];
    await tx.insert(feedback).values(row).onConflictDoUpdate({ target, set: row });
    if (row.outcome === "wrong") {
      // A new complaint brings the upload back into the inbox, even if its group was dismissed.
      const isAboutIt = and(eq(inboxEntries.diagnosisId, row.diagnosisId), eq(inboxEntries.besideCause, false));
      await tx.update(inboxEntries).set({ dismissed: false }).where(isAboutIt);
    }
    return true;
  });
}

/** How many others, whose names start with `prefix`, have voted on this answer. */
export function countOtherVoters(
  db: Queries,
  own: Pick<Row, "diagnosisId" | "answer" | "sender">,
  prefix: string,
): Promise<number> {
  const { diagnosisId, answer, sender } = feedback;
  return db.$count(
    feedback,
    and(eq(diagnosisId, own.diagnosisId), eq(answer, own.answer), like(sender, `${prefix}%`), ne(sender, own.sender)),
  );
}

export async function deleteFeedbackOn(db: Queries, answer: string): Promise<void> {
  await db.delete(feedback).where(eq(feedback.answer, answer));
}

export async function listFeedback(db: Queries, query: FeedbackQuery): Promise<FeedbackList> {
  const { diagnosisId, answer, outcome, note, source, createdAt } = feedback;
  const where = and(
    query.answer === undefined ? undefined : inArray(answer, [query.answer].flat()),
    query.sender === undefined ? undefined : eq(feedback.sender, query.sender),
    query.diagnosisIds && inArray(diagnosisId, query.diagnosisIds),
    query.asAdmin ? undefined : eq(diagnoses.adminOnly, false),
  );
  const isItsDiagnosis = eq(diagnoses.id, diagnosisId);
  const items = await db
    .select({ diagnosisId, answer, outcome, note, source, createdAt })
    .from(feedback)
    .innerJoin(diagnoses, isItsDiagnosis)
    .where(where)
    .orderBy(
      ...(query.notesFirst ? [sql`${note} = ''`, sql`${outcome} <> 'wrong'`] : []),
      desc(createdAt),
      desc(diagnosisId),
    )
    .limit(query.limit);
  if (items.length === 0) return { fixed: 0, wrong: 0, items };
  const totals = await db
    .select({ outcome, count: count() })
    .from(feedback)
    .innerJoin(diagnoses, isItsDiagnosis)
    .where(where)
    .groupBy(outcome);
  return { fixed: 0, wrong: 0, ...Object.fromEntries(totals.map((row) => [row.outcome, row.count])), items };
}

/** Rewrites the notes on one diagnosis, skipping one that someone edits meanwhile. Returns whether any changed. */
export async function rewriteFeedbackNotes(
  db: Queries,
  diagnosisId: string,
  rewrite: (text: string) => string,
): Promise<boolean> {
  const isItsOwn = eq(feedback.diagnosisId, diagnosisId);
  const rows = await db
    .selectDistinct({ old: feedback.note })
    .from(feedback)
    .where(and(isItsOwn, ne(feedback.note, "")));
  const changes = rows.map(({ old }) => ({ old, note: rewrite(old) })).filter(({ old, note }) => note !== old);
  for (const { old, note } of changes)
    await db
      .update(feedback)
      .set({ note })
      .where(and(isItsOwn, eq(feedback.note, old)));
  return changes.length > 0;
}
