// pg-boss 10 has no heartbeat, and lets a process finish a job that has since gone to another. A lease adds both: it is
// one attempt at one job, and every change that it makes first checks that this attempt is still the running one.
import { type Queries, rawQuery } from "../storage/database.ts";
import { bossOn } from "./boss.ts";

export interface Lease {
  id: string;
  attempt: number;
  attemptsLeft: number;
  payload: unknown;
  seconds: number;
  /** Throws `LeaseLost` when the job is no longer ours, as do `complete`, `postpone` and `fail`. */
  renew(): Promise<void>;
  /** Whether another running job has this one's exclusive key. If two start together, at least one sees it. */
  isKeyInUse(): Promise<boolean>;
  complete<T>(work: (tx: Queries) => Promise<T>): Promise<T>;
  postpone(seconds: number): Promise<void>;
  fail(reason: string, options: { isFinal: boolean; pauseSeconds: number }): Promise<"retry" | "dead">;
}

export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

const LONGEST_PAUSE = 24 * 60 * 60;

export async function kindsWithWork(db: Queries): Promise<Set<string>> {
  const rows = await rawQuery<{ name: string }>(
    db,
    `select name from pgboss.queue q
     where exists (select from pgboss.job j where j.name = q.name and state < 'active' and start_after < now())`,
  );
  return new Set(rows.map(({ name }) => name));
}

/** Call it at the start of a process that has the database to itself: any job still marked as running has crashed. */
export async function endAllLeases(db: Queries): Promise<void> {
  await rawQuery(db, "update pgboss.job set started_on = 'epoch' where state = 'active'");
}

export async function takeJobs(db: Queries, name: string, batchSize: number): Promise<Lease[]> {
  const jobs = await bossOn(db).fetch<{ json: string }>(name, { batchSize, includeMetadata: true });
  const leases = jobs.map(({ id, data, retryCount, retryLimit, singletonKey, expireInSeconds }): Lease => {
    async function update(on: Queries, assignments: string, ...more: unknown[]): Promise<void> {
      const sql = `update pgboss.job set ${assignments}
        where name = $1 and id = $2 and retry_count = $3 and state = 'active' returning id`;
      const rows = await rawQuery(on, sql, [name, id, retryCount, ...more]);
      if (rows.length === 0) throw new LeaseLost("The job has gone to another process.");
    }
    return {
      id,
      attempt: retryCount + 1,
      attemptsLeft: retryLimit - retryCount,
      payload: JSON.parse(data.json ?? "null"),
      seconds: Number(expireInSeconds),
      renew: () => update(db, "started_on = now()"),
      async isKeyInUse() {
        if (!singletonKey) return false;
        const sql =
          "select id from pgboss.job where name = $1 and id <> $2 and singleton_key = $3 and state = 'active'";
        return (await rawQuery(db, sql, [name, id, singletonKey])).length > 0;
      },
      complete: (work) =>
        db.transaction(async (tx) => {
          await update(tx, "data = null");
          await bossOn(tx).complete(name, id);
          return work(tx);
        }),
      postpone: (seconds) =>
        update(
          db,
          "state = 'retry', retry_limit = retry_limit + 1, start_after = now() + make_interval(secs => $4)",
          Math.min(Math.max(seconds || 1, 0), LONGEST_PAUSE),
        ),
      fail: (reason, { isFinal, pauseSeconds }) =>
        db.transaction(async (tx) => {
          await update(tx, "retry_limit = $4, retry_delay = $5", isFinal ? retryCount : retryLimit, pauseSeconds);
          await bossOn(tx).fail(name, id, { reason });
          return isFinal || retryCount >= retryLimit ? "dead" : "retry";
        }),
    };
  });

  // If two jobs with one exclusive key started together, each would postpone itself for the other, at every poll.
  const keys = jobs.map(({ singletonKey }) => singletonKey);
  const later = leases.filter((_, index) => keys[index] && keys.indexOf(keys[index]) < index);
  for (const lease of later) await lease.postpone(0.2);
  return leases.filter((lease) => !later.includes(lease));
}
