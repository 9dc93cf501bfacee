// A store as weaker rules would have left it: with secrets that today's rules find.

import { createStore } from "../../../src/features/diagnoses/store.ts";
import { putFeedback } from "../../../src/features/inbox/feedback-queries.ts";
import { writeNote } from "../../../src/features/notes/queries.ts";
import { readSettings } from "../../../src/server/settings.ts";
import { rawQuery } from "../../../src/storage/database.ts";
import { openStorage } from "../../../src/storage/open-storage.ts";
import { resultOf } from "../../support/results.ts";
import { uploadIn } from "../diagnoses/upload.ts";

export const SECRET = "fake-missed-7Qx";
export const MASK = "[REDACTED]";

/** Longer than a block, and only the line above shows the value to be a secret. */
export const logWith = (value) => `${"calm é\r\n".repeat(40_000)}- name: DB_PASSWORD\n  value: ${value}\nno line feed`;
export const nameWith = (value) => `a.log?token=${value}`;

export function resultWith(value, catalogVersion) {
  const file = nameWith(value);
  return resultOf({
    verdict: "unexplained",
    suspects: [{ file, line: 40_002, text: `value: ${value}`, count: 1 }],
    inputs: [file, "1.log"].map((name) => ({ file: name, formats: ["plain"], lines: 1 })),
    catalogVersion,
  });
}

/** `leaky` has two revisions and two files, and `more` adds to the store. */
export async function plantOutdated(env, newFolder, more = async (_store, _db) => {}) {
  const { db, blobs, close } = await openStorage(readSettings(env));
  try {
    const store = createStore(db, blobs);
    const upload = await uploadIn(newFolder(), [logWith(SECRET), "nothing here\n"], {
      result: resultWith(SECRET, "first"),
    });
    upload.files[0].name = nameWith(SECRET);
    const { id: leaky } = await store.create(upload);
    await store.addRevision(leaky, resultWith(SECRET, "second"));
    const said = { answer: "unexplained", sender: "a", outcome: "wrong", source: "api", createdAt: new Date(0) };
    await putFeedback(db, { ...said, diagnosisId: leaky, note: `It was password=${SECRET}` });
    await writeNote(db, "disk-full", { runbookUrl: `https://example.com/?token=${SECRET}`, owner: "Storage" });
    const { id: clean } = await store.create(await uploadIn(newFolder(), [`password=${MASK}\n`]));
    await more(store, db);
    await rawQuery(db, "update diagnoses set masked_with = 1");
    return { leaky, clean };
  } finally {
    await close();
  }
}
