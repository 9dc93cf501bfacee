import type { Logger } from "pino";
import { safeError } from "../core/safe-error.ts";
import { redactText } from "../intake/redact/index.ts";
import { storableText } from "../storage/columns.ts";
import { GiveUp, type JobHandler, type JobKind, RetryLater, type RunningJob } from "./kind.ts";
import { type Lease, LeaseLost } from "./lease.ts";

/** `lost`: another process has the job, or the outcome could not be recorded and the job runs again when its lease ends. */
export type Outcome = "done" | "postponed" | "retry" | "dead" | "lost";

/** A handler that hangs would otherwise renew its lease for ever. */
const LONGEST_RUN_MS = 60 * 60 * 1000;
const LONGEST_BACKOFF_SECONDS = 60 * 60;

/** Runs one attempt and records how it ended. It never throws. Aborting `stop` hands the job back at once. */
export async function attempt(
  handler: JobHandler,
  lease: Lease,
  stop: AbortController,
  logger: Logger,
): Promise<Outcome> {
  let isDone = false;
  let isCommitting = false;
  const job: RunningJob = {
    id: lease.id,
    attempt: lease.attempt,
    signal: stop.signal,
    async commit(work) {
      isCommitting = true;
      const result = await lease.complete(work);
      isDone = true;
      return result;
    },
  };
  // A renewal during the commit waits for its row lock and then finds the job done. That is not a lost lease.
  const renew = () => lease.renew().catch((error) => error instanceof LeaseLost && !isCommitting && stop.abort(error));
  const heartbeat = setInterval(renew, (lease.seconds * 1000) / 4);
  const deadline = setTimeout(() => stop.abort(new Error("The job ran for an hour without ending.")), LONGEST_RUN_MS);
  const stopped = new Promise((_, reject) => stop.signal.addEventListener("abort", () => reject(stop.signal.reason)));

  async function run(): Promise<void> {
    if (await lease.isKeyInUse()) throw new RetryLater(0.2 + Math.random());
    await handler.run(lease.payload, job);
    if (!isDone) await job.commit(async () => {});
  }

  async function settle(error: unknown): Promise<Outcome> {
    if (error instanceof RetryLater) return lease.postpone(error.seconds).then(() => "postponed");
    if (error instanceof LeaseLost) return "lost";
    logger.warn({ err: error }, "a job failed");
    if (isDone) return "done";
    const reason = storableText(redactText(safeError(error).message));
    return lease.fail(reason, { isFinal: error instanceof GiveUp, pauseSeconds: backoff(handler.kind, lease) });
  }

  try {
    await Promise.race([run(), stopped]);
    return "done";
  } catch (error) {
    return await settle(error).catch((err) => {
      if (!(err instanceof LeaseLost)) logger.warn({ err }, "cannot record how a job ended");
      return "lost" as const;
    });
  } finally {
    clearInterval(heartbeat);
    clearTimeout(deadline);
  }
}

/** pg-boss's own backoff has no ceiling, and would count each postponement as a failure. */
function backoff({ attempts, backoffSeconds }: JobKind, { attemptsLeft }: Lease): number {
  const earlierFailures = Math.max(0, attempts - 1 - attemptsLeft);
  return Math.round(Math.min(backoffSeconds * 2 ** earlierFailures, LONGEST_BACKOFF_SECONDS) * (1 + Math.random() / 4));
}
