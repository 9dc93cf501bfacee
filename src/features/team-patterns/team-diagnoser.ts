import { rm } from "node:fs/promises";
import type { Logger } from "pino";
import { RefusedInput } from "../../core/errors.ts";
import type { Queries } from "../../storage/database.ts";
import { outageOf } from "../../storage/outage.ts";
import type { Diagnoser, Processed, TeamSet } from "../uploads/mask-and-diagnose.ts";
import { HELD_BYTES } from "../uploads/spool.ts";
import { markSlow } from "./queries.ts";
import type { TeamCatalog } from "./team-catalog.ts";

type Job = Parameters<Diagnoser>[0];

/** Diagnoses with the team's patterns as they are stored now, and without them if they make the engine fail. */
export function withTeamPatterns(
  diagnoser: Diagnoser,
  { team, db, logger }: { team: TeamCatalog; db: Queries; logger: Pick<Logger, "warn" | "error"> },
): Diagnoser {
  async function diagnoseWith(set: TeamSet, job: Job): Promise<Processed> {
    if (set.files.length === 0) return diagnoser(job);
    return diagnoser({ ...job, team: set }).catch(async (err) => {
      if (err instanceof RefusedInput || outageOf(err)) throw err;
      logger.error({ err }, "a diagnosis failed with the team's patterns, and is tried without them");
      if (!job.stored) await rm(job.packPath, { force: true });
      return diagnoser(job);
    });
  }

  /** A small upload asks about changes afterwards, in one query with those that end beside it, and may be done again. */
  async function diagnose(job: Job): Promise<Processed> {
    if (job.stored || job.bytes > HELD_BYTES) return diagnoseWith((await team.refresh()).set, job);
    const known = team.current().set;
    const processed = await diagnoseWith(known, job);
    const { set } = await team.refresh();
    if (set.version === known.version) return processed;
    await rm(job.packPath, { force: true });
    return diagnoseWith(set, job);
  }

  return async (job) => {
    if (job.maskOnly) return diagnoser(job);
    const { slowPatterns = [], ...rest } = await diagnose(job);
    for (const pattern of slowPatterns) {
      logger.warn({ pattern }, "a team pattern used up its time on an upload");
      await markSlow(db, pattern);
    }
    return rest;
  };
}
