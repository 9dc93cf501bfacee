// A backup is a gzipped tar, in this order:
//   rootline.json            the manifest
//   blobs/KEY.gz             each pack, as it is stored
//   tables/NAME/N.json       rows as JSON arrays, a table after those that it refers to
//   end.json                 proof that nothing was cut off
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import { z } from "zod";
import * as schema from "../schema.ts";
import { migrationsFolder, type Queries, rawQuery } from "../storage/database.ts";

export const MANIFEST = "rootline.json";
export const END = "end.json";
export const JOBS_TABLE = "pgboss.job";

export const manifestSchema = z.object({ format: z.literal(1), version: z.string(), migrations: z.int() });
export const endSchema = z.object({
  blobs: z.int(),
  rows: z.record(z.string(), z.int()),
  /** Diagnoses that were deleted, with their blobs, while the backup was made. */
  deleted: z.array(z.string()),
});
export type Totals = z.infer<typeof endSchema>;

export function migrationCount(): number {
  return JSON.parse(readFileSync(join(migrationsFolder, "meta", "_journal.json"), "utf8")).entries.length;
}

/** Read from the schema, so that a new table is in every backup without being named here. */
export function tableNames(): string[] {
  const names = new Set<string>();
  function add(table: PgTable): void {
    const { name, foreignKeys } = getTableConfig(table);
    for (const key of foreignKeys) if (key.reference().foreignTable !== table) add(key.reference().foreignTable);
    names.add(name);
  }
  for (const table of Object.values(schema)) if (is(table, PgTable) && table !== schema.looseBlobs) add(table);
  return [...names, JOBS_TABLE];
}

/** Lifts the timeout on idle transactions: a backup's stays open while it waits for blobs and files. */
export async function allowWaiting(tx: Queries): Promise<void> {
  await rawQuery(tx, "set local idle_in_transaction_session_timeout = 0");
}
