// pg-boss on the store's own connection, so that a job can join a transaction and the embedded database needs no other.
import PgBoss from "pg-boss";
import { type Queries, rawQuery } from "../storage/database.ts";

const DAY = 24 * 60 * 60;
const INSTALL_LOCK = 0x6a6f6273;

/** It starts no timer and holds nothing, so one can be made for each transaction. */
export function bossOn(db: Queries): PgBoss {
  return new PgBoss({
    db: { executeSql: (text, values) => execute(db, text, values) },
    schedule: false,
    supervise: false,
    // A dedupe key holds for as long as its job's row stays.
    archiveCompletedAfterSeconds: 7 * DAY,
    archiveFailedAfterSeconds: 30 * DAY,
    deleteAfterSeconds: 1,
    // By default, a job that has waited two weeks for a worker is dropped.
    retentionDays: 3650,
  });
}

/** Creates or upgrades pg-boss's tables, and a queue for each name. Processes that start together take turns. */
export function install(db: Queries, names: string[]): Promise<void> {
  return db.transaction(async (tx) => {
    await rawQuery(tx, `select pg_advisory_xact_lock(${INSTALL_LOCK})`);
    const boss = await bossOn(tx).start();
    for (const name of names) await boss.createQueue(name);
  });
}

async function execute(db: Queries, text: string, values: unknown[] = []): Promise<{ rows: unknown[] }> {
  // Neither driver accepts a script with its own BEGIN on a shared connection. One DO statement is just as atomic.
  const script = /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(text)?.[1];
  const sql = script ? `do $do$ begin execute $script$${script}$script$; end $do$` : text;
  return { rows: await rawQuery(db, sql, values.map(asParameter)) };
}

function asParameter(value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (typeof value === "number") return String(value);
  return typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : value;
}
