import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { eq } from "drizzle-orm";
import { extract } from "tar-stream";
import type { z } from "zod";
import { messageOf, UsageError } from "../core/errors.ts";
import { diagnoses, looseBlobs } from "../features/diagnoses/tables.ts";
import { type Queries, rawQuery } from "../storage/database.ts";
import type { BackupParts } from "./export.ts";
import {
  allowWaiting,
  END,
  endSchema,
  JOBS_TABLE,
  MANIFEST,
  manifestSchema,
  migrationCount,
  type Totals,
  tableNames,
} from "./format.ts";

interface Entry {
  name: string;
  body: AsyncIterable<Buffer>;
}

/** A server fills these just by starting, so they do not make a store count as used. */
const REPLACED = ["secrets", "sessions"];
/** How long the blobs of a failed import are kept, so that it can be run again. */
const RETRY_MS = 7 * 24 * 60 * 60 * 1000;

/** Fills an empty store from a backup. Its rows appear all together, once the backup has been read to its end. */
export async function importStore({ db, blobs, tempDir }: BackupParts, from: Readable): Promise<Totals> {
  const entries = entriesOf(from);
  const next = async () => (await entries.next()).value ?? damaged("it ends early");
  try {
    await requireEmpty(db);
    const manifest = await parse(await next(), MANIFEST, manifestSchema);
    if (manifest.migrations > migrationCount()) {
      throw new UsageError(`The backup is from a newer Rootline (${manifest.version}). Upgrade this one first.`);
    }

    let entry = await next();
    let blobCount = 0;
    for (; entry.name.startsWith("blobs/"); entry = await next(), blobCount++) {
      const key = /^blobs\/([0-9a-z]{26})\.gz$/.exec(entry.name)?.[1] ?? damaged("a blob has a wrong name");
      const path = join(tempDir, key);
      await pipeline(entry.body, createWriteStream(path, { mode: 0o600 }));
      // A blob that is there already may belong to the old database, which shares the bucket. Listing it as loose
      // would have it deleted if this import fails.
      const isOurs = (await db.$count(looseBlobs, eq(looseBlobs.key, key))) > 0 || !(await blobs.has(key));
      if (isOurs) {
        const removeAfter = new Date(Date.now() + RETRY_MS);
        await db
          .insert(looseBlobs)
          .values({ key, removeAfter })
          .onConflictDoUpdate({ target: looseBlobs.key, set: { removeAfter } });
        await blobs.put(key, path);
      }
      await rm(path, { force: true });
    }

    return await db.transaction(async (tx) => {
      await allowWaiting(tx);
      await requireEmpty(tx);
      for (const table of REPLACED) await rawQuery(tx, `delete from ${table}`);
      const rows: Totals["rows"] = {};
      for (; entry.name !== END; entry = await next()) {
        const table = tableNames().find((name) => entry.name.startsWith(`tables/${name}/`));
        if (!table) return damaged("it has an unknown table");
        rows[table] = (rows[table] ?? 0) + (await insertRows(tx, table, await text(entry.body)));
      }
      const totals = await parse(entry, END, endSchema);
      // Reading on to the end is what checks gzip's checksum.
      if (!(await entries.next()).done) damaged("something follows its end");
      const isShort = Object.entries(totals.rows).some(([table, count]) => (rows[table] ?? 0) !== count);
      if (isShort || totals.blobs !== blobCount) damaged("rows or blobs are missing");

      for (const id of totals.deleted) await tx.delete(diagnoses).where(eq(diagnoses.id, id));
      await rawQuery(tx, "delete from loose_blobs where key in (select blob_key from files)");
      return totals;
    });
  } finally {
    await entries.return(undefined);
  }
}

async function requireEmpty(db: Queries): Promise<void> {
  for (const table of tableNames()) {
    if (table === JOBS_TABLE || REPLACED.includes(table)) continue;
    if ((await rawQuery(db, `select 1 from ${table} limit 1`)).length === 0) continue;
    throw new UsageError(
      `The store already holds ${table.replaceAll("_", " ")}. Import into a new database or data folder.`,
    );
  }
}

/** Only the columns that the backup has, so that one added since takes its default. */
async function insertRows(tx: Queries, table: string, json: string): Promise<number> {
  const rows = parseJson(json);
  if (!Array.isArray(rows) || !rows[0]) return damaged("a table's rows are malformed");
  const columns = Object.keys(rows[0]).map((name) =>
    /^\w+$/.test(name) ? `"${name}"` : damaged("a column has a wrong name"),
  );
  if (table === JOBS_TABLE) {
    for (const name of new Set(rows.map((row) => row.name))) {
      await rawQuery(tx, `select pgboss.create_queue($1, '{"policy":"standard"}')`, [name]);
    }
  }
  const source = `select ${columns} from json_populate_recordset(null::${table}, $1::text::json)`;
  await rawQuery(tx, `insert into ${table} (${columns}) ${source} on conflict do nothing`, [json]);
  return rows.length;
}

async function* entriesOf(from: Readable): AsyncGenerator<Entry, undefined> {
  const tar = extract();
  const read = pipeline(from, createGunzip(), tar);
  // A failure reaches the reader through `tar` or the entry that it is reading.
  read.catch(() => {});
  async function* bodyOf(entry: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
    try {
      yield* entry as AsyncIterable<Buffer>;
    } catch (error) {
      damaged(messageOf(error));
    }
  }
  try {
    for await (const entry of tar) yield { name: entry.header.name, body: bodyOf(entry.on("error", () => {})) };
    await read;
  } catch (error) {
    damaged(messageOf(error));
  }
}

async function parse<Schema extends z.ZodType>(entry: Entry, name: string, schema: Schema): Promise<z.output<Schema>> {
  if (entry.name !== name) damaged(`${name} is missing`);
  return schema.safeParse(parseJson(await text(entry.body))).data ?? damaged(`${name} is malformed`);
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function damaged(reason: string): never {
  throw new UsageError(`This is not a whole Rootline backup (${reason}), so nothing was imported.`);
}
