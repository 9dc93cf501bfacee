import type { z } from "zod";
import type { Queries } from "../storage/database.ts";

export interface JobKind<Payload = unknown> {
  /** Permanent: stored jobs refer to it. */
  name: string;
  /** Checked when the job is enqueued, and again when it runs, since an earlier version may have stored it. */
  payload: z.ZodType<Payload>;
  /** How often it is tried before it is dead. */
  attempts: number;
  /** The pause after the first failure. It doubles after each further one, with jitter, up to about an hour. */
  backoffSeconds: number;
}

/**
 * Names a kind of job. Its payload is stored as JSON until the job is done, so mask any log text in it first.
 *
 * @example
 * const reply = defineJob("slack-reply", z.object({ channel: z.string() }));
 * await queue.enqueue(reply, { channel }, { dedupeKey: eventId });
 * startWorker({ queue, logger, handlers: [handle(reply, async ({ channel }) => post(channel))] });
 */
export function defineJob<Payload>(
  name: string,
  payload: z.ZodType<Payload>,
  { attempts = 10, backoffSeconds = 2 }: Partial<Pick<JobKind, "attempts" | "backoffSeconds">> = {},
): JobKind<Payload> {
  return { name, payload, attempts, backoffSeconds };
}

export interface RunningJob {
  /** The same on every attempt, so it can serve as an idempotency key elsewhere. */
  id: string;
  /** From 1. */
  attempt: number;
  /** Fires when another process has taken the job over, or this one must stop. */
  signal: AbortSignal;
  /**
   * Runs `work` in the transaction that marks the job as done, so its writes happen exactly once. All else that a
   * handler does may happen again after a crash. Inside, query through `tx` alone: the embedded database has one connection.
   */
  commit<T>(work: (tx: Queries) => Promise<T>): Promise<T>;
}

export interface JobHandler {
  kind: JobKind;
  /** How many of this kind one process runs at a time. */
  concurrency: number;
  run(payload: unknown, job: RunningJob): Promise<unknown>;
}

/** A job is done when `run` resolves, and is tried again when it throws. */
export function handle<Payload>(
  kind: JobKind<Payload>,
  run: (payload: Payload, job: RunningJob) => Promise<unknown>,
  { concurrency = 4 }: { concurrency?: number } = {},
): JobHandler {
  return {
    kind,
    concurrency,
    async run(stored, job) {
      const { success, data } = kind.payload.safeParse(stored);
      if (!success) throw new GiveUp(`The payload does not fit the job kind ${kind.name}.`);
      return run(data, job);
    },
  };
}

/** Throw it to be tried again after the given time, as a `Retry-After` asks. It uses up no attempt. */
export class RetryLater extends Error {
  override readonly name = "RetryLater";
  readonly seconds: number;

  constructor(seconds: number, message = "Asked to wait.") {
    super(message);
    this.seconds = seconds;
  }
}

/** Throw it when trying again cannot help. The job is dead at once. */
export class GiveUp extends Error {
  override readonly name = "GiveUp";
}
