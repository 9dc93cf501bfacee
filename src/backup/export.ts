import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { eq } from "drizzle-orm";
import { type Pack, pack } from "tar-stream";
import { UsageError } from "../core/errors.ts";
import { packageVersion } from "../core/version.ts";
import { diagnoses } from "../features/diagnoses/tables.ts";
import type { BlobStore } from "../storage/blob-store.ts";
import { type Queries, rawQuery } from "../storage/database.ts";
import { markAsExport } from "../storage/export-mark.ts";
import { newId } from "../storage/ids.ts";
import { allowWaiting, END, MANIFEST, migrationCount, type Totals, tableNames } from "./format.ts";

export interface BackupParts {
  db: Queries;
  blobs: BlobStore;
  /** An empty folder for one blob at a time. */
  tempDir: string;
}

const ROWS = 200;
/** Each blob with its size, which is the offset plus the length of its last block. */
const BLOBS = `select blob_key as key, min(diagnosis_id) as id,
    max((blocks->-1->>0)::float8 + (blocks->-1->>1)::float8) as bytes
  from files where bytes > 0 group by blob_key`;

/** Writes the whole store as it was at one moment. Servers may go on using PostgreSQL meanwhile. */
export async function exportStore({ db, blobs, tempDir }: BackupParts, to: Writable): Promise<Totals> {
  const tar = pack();
  const totals: Totals = { blobs: 0, rows: {}, deleted: [] };
  // Diagnoses whose blob is gone. That is fine only if they were deleted while the export ran.
  const missing = new Set<string>();
  const written = pipeline(tar, createGzip({ level: 1 }), to);
  const orFailure = <T>(step: Promise<T>) => Promise.race([step, written]);
  written.catch(() => {});

  async function addBlob({ key, id, bytes }: { key: string; id: string; bytes: number }): Promise<void> {
    const path = join(tempDir, key);
    try {
      await blobs.download(key, path, bytes);
    } catch (error) {
      if (await blobs.has(key)) throw error;
      return void missing.add(id);
    }
    const { size } = await stat(path);
    if (size !== bytes) throw new UsageError(`The log of diagnosis ${id} is damaged. Delete it, and export again.`);
    await pipeline(createReadStream(path), tar.entry({ name: `blobs/${key}.gz`, size }));
    await rm(path);
    totals.blobs++;
  }

  async function addAll(tx: Queries): Promise<void> {
    await markAsExport(tx);
    await allowWaiting(tx);
    await addText(
      tar,
      MANIFEST,
      JSON.stringify({ format: 1, version: packageVersion(), migrations: migrationCount() }),
    );
    for await (const rows of batches<Parameters<typeof addBlob>[0]>(tx, BLOBS))
      for (const row of rows) await addBlob(row);
    for (const table of tableNames()) {
      let count = 0;
      for await (const rows of batches<{ row: string }>(tx, `select row_to_json(t)::text as row from ${table} t`)) {
        await addText(tar, `tables/${table}/${count}.json`, `[${rows.map(({ row }) => row).join(",\n")}]`);
        count += rows.length;
      }
      totals.rows[table] = count;
    }
  }

  try {
    await db.transaction((tx) => orFailure(addAll(tx)), { isolationLevel: "repeatable read", accessMode: "read only" });
    for (const id of missing) {
      if ((await db.$count(diagnoses, eq(diagnoses.id, id))) === 0) continue;
      throw new UsageError(`The log of diagnosis ${id} is not in the blob store. Check the settings, or delete it.`);
    }
    totals.deleted = [...missing];
    await orFailure(addText(tar, END, JSON.stringify(totals)));
    tar.finalize();
  } catch (error) {
    tar.destroy();
    await written.catch(() => {});
    throw error;
  }
  await written;
  return totals;
}

function addText(tar: Pack, name: string, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    tar.entry({ name }, text, (error) => (error ? reject(error) : resolve())).on("error", reject);
  });
}

async function* batches<Row>(tx: Queries, query: string): AsyncGenerator<Row[]> {
  // Each cursor gets a new name, because a driver may cache the columns of a `fetch` statement by its text.
  const cursor = `backup_${newId()}`;
  await rawQuery(tx, `declare ${cursor} no scroll cursor for ${query}`);
  for (;;) {
    const rows = await rawQuery<Row>(tx, `fetch ${ROWS} from ${cursor}`);
    if (rows.length === 0) break;
    yield rows;
  }
  await rawQuery(tx, `close ${cursor}`);
}
