import { z } from "zod";
import { type Queries, rawQuery } from "../storage/database.ts";

/** A job that has used up its attempts. Its payload is left out, since that may quote a private message. */
export const deadJobSchema = z.object({
  id: z.string(),
  kind: z.string(),
  attempts: z.int(),
  error: z.string().describe("Why the last attempt failed"),
  createdAt: z.iso.datetime(),
  diedAt: z.iso.datetime(),
});

export interface DeadJobs {
  /** The latest to die come first. */
  list(limit: number): Promise<z.infer<typeof deadJobSchema>[]>;
  /** Gives it one more attempt. False when there is no such dead job. */
  retry(id: string): Promise<boolean>;
  discard(id: string): Promise<boolean>;
}

const iso = (column: string) => `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

export function createDeadJobs(db: Queries): DeadJobs {
  async function change(id: string, statement: string): Promise<boolean> {
    if (!/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(id)) return false;
    return (await rawQuery(db, `${statement} where id = $1 and state = 'failed' returning id`, [id])).length > 0;
  }
  return {
    list: (limit) =>
      rawQuery(
        db,
        `select id, name as kind, retry_count + 1 as attempts,
           coalesce(output->>'reason', 'The process that ran it stopped answering.') as error,
           ${iso("created_on")} as "createdAt", ${iso("completed_on")} as "diedAt"
         from pgboss.job where state = 'failed' order by completed_on desc, id limit $1`,
        [limit],
      ),
    // pg-boss's own retry leaves `completed_on` set, so its maintenance would archive the job while it waits.
    retry: (id) =>
      change(
        id,
        "update pgboss.job set state = 'retry', retry_limit = retry_count + 1, start_after = now(), completed_on = null",
      ),
    discard: (id) => change(id, "delete from pgboss.job"),
  };
}
