import { and, eq } from "drizzle-orm";
import { redactText } from "../../intake/redact/index.ts";
import type { JobQueue } from "../../jobs/queue.ts";
import { eraseLater } from "../remask/remask.ts";
import { listTeamPatterns } from "./queries.ts";
import { rewriteExamples } from "./source.ts";
import { teamPatterns } from "./tables.ts";

/**
 * A pattern's examples are log lines, and may hold a secret that older masking rules missed. The rest of the pattern is
 * left as written: masking would break a regex or a command that only looks as if it held one.
 * Examples change no diagnosis, so the pattern keeps its version and no stored log is diagnosed again.
 */
export async function remaskExamples(queue: JobQueue): Promise<void> {
  for (const { id, yaml } of await listTeamPatterns(queue.db)) {
    const masked = rewriteExamples(yaml, redactText);
    if (masked === yaml) continue;
    await queue.db.transaction(async (tx) => {
      const isAsRead = and(eq(teamPatterns.id, id), eq(teamPatterns.yaml, yaml));
      await tx.update(teamPatterns).set({ yaml: masked }).where(isAsRead);
      await eraseLater(queue, tx);
    });
  }
}
