import { inBatches } from "../../core/batches.ts";
import type { Cause, TeamNote } from "../../core/diagnosis.ts";
import { redactText } from "../../intake/redact/index.ts";
import type { Queries } from "../../storage/database.ts";
import type { StoredDiagnosis } from "../diagnoses/records.ts";
import { readNotes, writeNote } from "./queries.ts";

export interface Notes {
  /** By pattern id. With no ids, all of them. */
  of(patternIds?: string[]): Promise<Map<string, TeamNote>>;
  /** Replaces the whole note, and masks it: a runbook link that is copied from the address bar may carry a token. */
  set(patternId: string, note: TeamNote): Promise<void>;
}

/** `sameIds` gives a pattern's id and then its former ones. A note under any of them belongs to the pattern. */
export function createTeamNotes(db: Queries, sameIds: (id: string) => string[]): Notes {
  const readTogether = inBatches((lists: string[][]) => readNotes(db, [...new Set(lists.flat())]));
  const mask = (text?: string) => text && redactText(text);
  return {
    async of(ids) {
      const stored = await (ids ? readTogether(ids.flatMap(sameIds)) : readNotes(db));
      const found = new Map<string, TeamNote>();
      for (const id of ids ?? [...stored.keys()].flatMap(sameIds)) {
        const all = sameIds(id).flatMap((each) => stored.get(each) ?? []);
        if (all.length > 0) found.set(id, joined(all));
      }
      return found;
    },
    set: (id, { note, runbookUrl, owner }) =>
      db.transaction(async (tx) => {
        const [present = id, ...former] = sameIds(id);
        await writeNote(tx, present, { note: mask(note), runbookUrl: mask(runbookUrl), owner: mask(owner) });
        for (const each of former) await writeNote(tx, each, {});
      }),
  };
}

/** Joins the notes of patterns that were merged. There is room for one runbook link, so the others go into the text. */
function joined(notes: TeamNote[]): TeamNote {
  const all = (field: keyof TeamNote) => [...new Set(notes.flatMap((each) => each[field] ?? []))];
  const [runbookUrl, ...links] = all("runbookUrl");
  return {
    note: [...all("note"), ...links].join("\n\n") || undefined,
    runbookUrl,
    owner: all("owner").join(", ") || undefined,
  };
}

/** Notes are added on the way out and never stored with a result, so an edit shows on old results too. */
export async function withNotes<Stored extends StoredDiagnosis>(notes: Notes, stored: Stored): Promise<Stored> {
  const { causes, recovered, advisories } = stored.result;
  const found = await notes.of([...new Set([...causes, ...recovered, ...advisories].map(({ id }) => id))]);
  if (found.size === 0) return stored;
  const add = (list: Cause[]) => list.map((cause) => ({ ...cause, team: found.get(cause.id) }));
  const result = { ...stored.result, causes: add(causes), recovered: add(recovered), advisories: add(advisories) };
  return { ...stored, result };
}

/** For an upload that was just stored: failing to read its notes must not make the request fail. */
export function withNotesIfAvailable<Stored extends StoredDiagnosis>(notes: Notes, stored: Stored): Promise<Stored> {
  return withNotes(notes, stored).catch(() => stored);
}
