import { and, count, desc, eq, gt, inArray, isNull, lt, max, min, or, sql } from "drizzle-orm";
import type { Diagnosis } from "../../core/diagnosis.ts";
import type { Queries } from "../../storage/database.ts";
import { PENDING } from "../diagnoses/records.ts";
import { diagnoses, revisions } from "../diagnoses/tables.ts";
import { inboxEntries as entries, feedback } from "./tables.ts";

export type Grouping = Pick<typeof entries.$inferSelect, "groupId" | "template" | "line" | "besideCause">;

export interface GroupRow {
  id: string;
  template: string;
  count: number;
  /** How many of them someone called wrong. */
  wrong: number;
  firstSeen: Date;
  lastSeen: Date;
}

export interface Member {
  id: string;
  groupId: string;
  createdAt: Date;
  label: string;
  line: string;
  causeId: string | null;
  isWrong: boolean;
}

interface InboxScope {
  /** Include the diagnoses that are listed only to admins. */
  asAdmin: boolean;
  groupIds?: string[];
}

const ROWS_PER_INSERT = 1000;

/** Only feedback on the current answer counts, so a diagnosis leaves the inbox when its answer changes. */
const isWrong = sql<boolean>`exists (select from ${feedback} where ${feedback.diagnosisId} = ${diagnoses.id}
  and ${feedback.outcome} = 'wrong' and ${feedback.answer} = coalesce(${diagnoses.causeId}, ${diagnoses.verdict}))`;
const isAnswerOpen = or(eq(diagnoses.verdict, "unexplained"), isWrong);
const isEntryWrong = sql<boolean>`(not ${entries.besideCause} and ${isWrong})`;
const isItsEntry = eq(entries.diagnosisId, diagnoses.id);

const isIn = ({ asAdmin, groupIds }: InboxScope) =>
  and(
    or(eq(entries.besideCause, true), isAnswerOpen),
    eq(entries.revision, diagnoses.revision),
    eq(entries.dismissed, false),
    asAdmin ? undefined : eq(diagnoses.adminOnly, false),
    groupIds && inArray(entries.groupId, groupIds),
  );

/** Groups up to `limit` diagnoses that belong in the inbox and have no group yet, newest first. Returns how many. */
export function groupNewUploads(
  db: Queries,
  limit: number,
  groupsOf: (result: Diagnosis) => Grouping[],
): Promise<number> {
  const isOpen = and(gt(diagnoses.revision, PENDING), or(gt(diagnoses.unexplainedCount, 0), isAnswerOpen));
  return db.transaction(async (tx) => {
    const found = await tx
      .select({ diagnosisId: diagnoses.id, revision: diagnoses.revision, result: revisions.result })
      .from(diagnoses)
      .innerJoin(revisions, and(eq(revisions.diagnosisId, diagnoses.id), eq(revisions.revision, diagnoses.revision)))
      .leftJoin(entries, and(isItsEntry, eq(entries.revision, diagnoses.revision)))
      .where(and(isOpen, isNull(entries.revision)))
      .orderBy(desc(diagnoses.createdAt), desc(diagnoses.id))
      .limit(limit)
      .for("key share", { of: diagnoses });
    if (found.length === 0) return 0;
    const rows = found.flatMap(({ result, ...row }) => groupsOf(result).map((grouping) => ({ ...row, ...grouping })));
    for (let at = 0; at < rows.length; at += ROWS_PER_INSERT) {
      // An entry that an earlier revision made is updated in place, so that it stays dismissed.
      await tx
        .insert(entries)
        .values(rows.slice(at, at + ROWS_PER_INSERT))
        .onConflictDoUpdate({
          target: [entries.diagnosisId, entries.groupId],
          set: { revision: sql`excluded.revision`, line: sql`excluded.line`, besideCause: sql`excluded.beside_cause` },
          setWhere: sql`${entries.revision} < excluded.revision`,
        });
    }
    const newest = tx.select({ revision: diagnoses.revision }).from(diagnoses).where(isItsEntry);
    const ids = found.map(({ diagnosisId }) => diagnosisId);
    await tx.delete(entries).where(and(inArray(entries.diagnosisId, ids), lt(entries.revision, newest)));
    return found.length;
  });
}

/** Groups a result again after masking changed its text. A dismissed upload stays dismissed, even in a new group. */
export async function regroup(db: Queries, diagnosisId: string, revision: number, groups: Grouping[]): Promise<void> {
  const old = await db
    .delete(entries)
    .where(and(eq(entries.diagnosisId, diagnosisId), eq(entries.revision, revision)))
    .returning();
  if (old.length === 0) return;
  const gone = old.filter((entry) => !groups.some(({ groupId }) => groupId === entry.groupId));
  const rows = groups.map((group) => {
    const same = old.find(({ groupId }) => groupId === group.groupId);
    return {
      ...group,
      diagnosisId,
      revision,
      dismissed: same?.dismissed ?? (gone.length > 0 && gone.every(({ dismissed }) => dismissed)),
    };
  });
  await db.insert(entries).values(rows).onConflictDoNothing();
}

/** Removes the lines that were taken from a diagnosis's results before this revision. */
export async function deleteEarlierEntries(db: Queries, diagnosisId: string, revision: number): Promise<void> {
  await db.delete(entries).where(and(eq(entries.diagnosisId, diagnosisId), lt(entries.revision, revision)));
}

/** The most frequent first. */
export async function listGroups(db: Queries, scope: InboxScope, limit: number, offset = 0): Promise<GroupRow[]> {
  const rows = await db
    .select({
      id: entries.groupId,
      template: min(entries.template),
      count: count(),
      wrong: sql`count(*) filter (where ${isEntryWrong})`.mapWith(Number),
      firstSeen: min(diagnoses.createdAt),
      lastSeen: max(diagnoses.createdAt),
    })
    .from(entries)
    .innerJoin(diagnoses, isItsEntry)
    .where(isIn(scope))
    .groupBy(entries.groupId)
    .orderBy(desc(count()), desc(max(diagnoses.createdAt)), entries.groupId)
    .limit(limit)
    .offset(offset);
  // A group has at least one row, so no aggregate is null.
  return rows as GroupRow[];
}

/** The newest uploads of every group in the scope, at most `each` from one group. */
export function listMembers(db: Queries, scope: InboxScope, each: number): Promise<Member[]> {
  const { id, createdAt, label } = diagnoses;
  const causeId = sql<string | null>`case when not ${entries.besideCause} then ${diagnoses.causeId} end`.as("cause_id");
  const place = sql`row_number() over (partition by ${entries.groupId} order by ${createdAt} desc, ${id} desc)`;
  const fields = { id, createdAt, label, causeId, groupId: entries.groupId, line: entries.line };
  const ranked = db
    .select({ ...fields, isWrong: isEntryWrong.as("is_wrong"), place: place.as("place") })
    .from(entries)
    .innerJoin(diagnoses, isItsEntry)
    .where(isIn(scope))
    .as("ranked");
  return db
    .select()
    .from(ranked)
    .where(sql`${ranked.place} <= ${each}`)
    .orderBy(desc(ranked.createdAt), desc(ranked.id))
    .then((rows) => rows.map(({ place: _, ...member }) => member));
}

/** False when the group has nothing to dismiss. */
export async function dismissGroup(db: Queries, groupId: string): Promise<boolean> {
  const where = and(eq(entries.groupId, groupId), eq(entries.dismissed, false));
  return (await db.update(entries).set({ dismissed: true }).where(where).returning({ id: entries.groupId })).length > 0;
}
