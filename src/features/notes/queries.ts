import { and, eq, inArray } from "drizzle-orm";
import type { TeamNote } from "../../core/diagnosis.ts";
import { storableText } from "../../storage/columns.ts";
import type { Queries } from "../../storage/database.ts";
import { patternNotes } from "./tables.ts";

const FIELDS = ["note", "runbookUrl", "owner"] as const;

/** By pattern id. With no ids, all of them. */
export async function readNotes(db: Queries, ids?: string[]): Promise<Map<string, TeamNote>> {
  if (ids?.length === 0) return new Map();
  const rows = await db
    .select()
    .from(patternNotes)
    .where(ids && inArray(patternNotes.patternId, ids));
  return new Map(
    rows.map(({ patternId, note, runbookUrl, owner }) => [
      patternId,
      { note: note ?? undefined, runbookUrl: runbookUrl ?? undefined, owner: owner ?? undefined },
    ]),
  );
}

/** Replaces the whole note. One with no field is removed. */
export async function writeNote(db: Queries, patternId: string, given: TeamNote): Promise<void> {
  const [note, runbookUrl, owner] = FIELDS.map((field) => storableText(given[field] ?? "") || null);
  if (!note && !runbookUrl && !owner) {
    await db.delete(patternNotes).where(eq(patternNotes.patternId, patternId));
    return;
  }
  const set = { note, runbookUrl, owner, updatedAt: new Date() };
  await db
    .insert(patternNotes)
    .values({ patternId, ...set })
    .onConflictDoUpdate({ target: patternNotes.patternId, set });
}

/** Rewrites every note's text, skipping one that someone edits meanwhile. Returns whether any changed. */
export async function rewriteTeamNotes(db: Queries, rewrite: (text: string) => string): Promise<boolean> {
  let hasChanged = false;
  for (const row of await db.select().from(patternNotes)) {
    for (const field of FIELDS) {
      const [old, text] = [row[field] ?? "", rewrite(row[field] ?? "")];
      if (text === old) continue;
      const isAsRead = and(eq(patternNotes.patternId, row.patternId), eq(patternNotes[field], old));
      await db
        .update(patternNotes)
        .set({ [field]: text })
        .where(isAsRead);
      hasChanged = true;
    }
  }
  return hasChanged;
}
