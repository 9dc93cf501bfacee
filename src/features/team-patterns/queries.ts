import { eq, sql } from "drizzle-orm";
import { type Queries, rawQuery } from "../../storage/database.ts";
import { formerTeamPatterns, teamPatterns } from "./tables.ts";

export type TeamPatternRow = typeof teamPatterns.$inferSelect;

export const listTeamPatterns = (db: Queries): Promise<TeamPatternRow[]> =>
  db.select().from(teamPatterns).orderBy(teamPatterns.id);

export const listFormerPatterns = (db: Queries): Promise<(typeof formerTeamPatterns.$inferSelect)[]> =>
  db.select().from(formerTeamPatterns);

/** Remembers the next steps of a pattern that is being changed, along with those of its earlier versions. */
export async function recordFormerPattern(tx: Queries, id: string, steps: string[]): Promise<void> {
  const [earlier] = await tx.select().from(formerTeamPatterns).where(eq(formerTeamPatterns.id, id));
  const row = { id, nextSteps: [...new Set([...(earlier?.nextSteps ?? []), ...steps])] };
  await tx.insert(formerTeamPatterns).values(row).onConflictDoUpdate({ target: formerTeamPatterns.id, set: row });
}

/** A hash that changes whenever a pattern is saved, switched or deleted. It costs one short query. */
export async function teamStamp(db: Queries): Promise<string> {
  // Former patterns count too. Otherwise a replica would miss one that was saved and deleted between two polls.
  const [row] = await rawQuery<{ stamp: string | null }>(
    db,
    `select encode(sha256(convert_to(nullif(concat(
      (select string_agg(concat_ws(' ', id, version, extract(epoch from updated_at)), ',' order by id) from team_patterns),
      (select string_agg(id || json_array_length(next_steps), ',' order by id) from former_team_patterns)
    ), ''), 'UTF8')), 'hex') as stamp`,
  );
  return row?.stamp ?? "";
}

/**
 * Replaces one pattern with what `change` returns, or deletes it for null. The table is locked meanwhile, and
 * `alongside` joins the transaction.
 */
export function changeTeamPattern(
  db: Queries,
  id: string,
  change: (old: TeamPatternRow | undefined, total: number) => TeamPatternRow | null,
  alongside: (tx: Queries, old: TeamPatternRow | undefined, row: TeamPatternRow | null) => Promise<unknown>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${teamPatterns} in exclusive mode`);
    const isIt = eq(teamPatterns.id, id);
    const [old] = await tx.select().from(teamPatterns).where(isIt);
    const row = change(old, await tx.$count(teamPatterns));
    if (row === old) return;
    if (row) await tx.insert(teamPatterns).values(row).onConflictDoUpdate({ target: teamPatterns.id, set: row });
    else await tx.delete(teamPatterns).where(isIt);
    await alongside(tx, old, row);
  });
}

export async function markSlow(db: Queries, id: string): Promise<void> {
  await db.update(teamPatterns).set({ slowAt: new Date() }).where(eq(teamPatterns.id, id));
}
