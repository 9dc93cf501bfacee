import { randomUUID } from "node:crypto";
import { sha256 } from "../core/hash.ts";
import { type Queries, rawQuery } from "../storage/database.ts";
import { bossOn, install } from "./boss.ts";
import { createDeadJobs, type DeadJobs } from "./dead-jobs.ts";
import type { JobKind } from "./kind.ts";

interface EnqueueOptions {
  /** The job exists only if this transaction commits. */
  tx?: Queries;
  /** A second job of the kind with this key is dropped, until a week after the first was done. */
  dedupeKey?: string;
  /** Jobs of the kind that share this key never run at the same time. Their order is not promised. */
  exclusiveKey?: string;
}

type JobState = "waiting" | "running" | "done" | "dead";

export interface JobQueue {
  db: Queries;
  /** Resolves once the job is stored. False when its dedupe key was taken. */
  enqueue<Payload>(kind: JobKind<Payload>, payload: Payload, options?: EnqueueOptions): Promise<boolean>;
  stateOf(kind: JobKind, dedupeKey: string): Promise<JobState | undefined>;
  /** How many of the kind are waiting. */
  backlog(kind: JobKind, tx?: Queries): Promise<number>;
  /** Counts the jobs that are not done, by kind and state. */
  counts(): Promise<{ kind: string; state: JobState; count: number }[]>;
  dead: DeadJobs;
  /** Wakes this process's worker for a new job, before its next poll. Returns a function that unsubscribes. */
  onEnqueue(listener: () => void): () => void;
}

const STATE = `case state when 'active' then 'running' when 'completed' then 'done' when 'failed' then 'dead'
  else 'waiting' end`;

/** A running job goes to another process when its own has not renewed the lease for `leaseSeconds`. */
export async function openQueue(db: Queries, kinds: JobKind[], { leaseSeconds = 30 } = {}): Promise<JobQueue> {
  const names = kinds.map(({ name }) => name);
  await install(db, names);
  const listeners = new Set<() => void>();

  return {
    db,
    dead: createDeadJobs(db),

    async enqueue(kind, payload, { tx = db, dedupeKey, exclusiveKey } = {}) {
      // pg-boss would drop the job silently.
      if (!names.includes(kind.name)) throw new Error(`The queue was not opened with the job kind ${kind.name}.`);
      kind.payload.parse(payload);
      // Stored as a JSON string, because jsonb refuses NUL and lone surrogates.
      const data = { json: JSON.stringify(payload) };
      const id = await bossOn(tx).send(kind.name, data, {
        id: dedupeKey === undefined ? randomUUID() : idOf(kind, dedupeKey),
        singletonKey: exclusiveKey === undefined ? undefined : idOf(kind, exclusiveKey),
        retryLimit: kind.attempts - 1,
        retryDelay: kind.backoffSeconds,
        expireInSeconds: leaseSeconds,
      });
      for (const listener of listeners) listener();
      return id !== null;
    },

    async stateOf(kind, dedupeKey) {
      const sql = `select ${STATE} as state from pgboss.job where name = $1 and id = $2`;
      const [row] = await rawQuery<{ state: JobState }>(db, sql, [kind.name, idOf(kind, dedupeKey)]);
      return row?.state;
    },

    async backlog({ name }, tx = db) {
      const sql = "select count(*)::int as count from pgboss.job where name = $1 and state < 'active'";
      const [row] = await rawQuery<{ count: number }>(tx, sql, [name]);
      return row?.count ?? 0;
    },

    counts: () =>
      rawQuery(
        db,
        `select name as kind, ${STATE} as state, count(*)::int as count
         from pgboss.job where state <> 'completed' group by 1, 2 order by 1, 2`,
      ),

    onEnqueue(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The key becomes the primary key, so the database itself refuses a second job. */
function idOf(kind: JobKind, key: string): string {
  return sha256(`${kind.name}\0${key}`).slice(0, 32);
}
