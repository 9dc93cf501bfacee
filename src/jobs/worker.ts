import type { Logger } from "pino";
import { attempt, type Outcome } from "./attempt.ts";
import { bossOn } from "./boss.ts";
import { type JobHandler, RetryLater } from "./kind.ts";
import { kindsWithWork, type Lease, takeJobs } from "./lease.ts";
import type { JobQueue } from "./queue.ts";

interface WorkerOptions {
  queue: JobQueue;
  handlers: JobHandler[];
  logger: Logger;
  onOutcome?(kind: string, outcome: Outcome, seconds: number): void;
  /** How often to look for jobs that other processes enqueued, or whose time has come. */
  pollMs?: number;
}

interface Worker {
  /** Takes no more jobs. Those still running after `graceMs` are handed back, and use up no attempt. */
  stop(graceMs?: number): Promise<void>;
}

/** Expired leases are looked for at every fifth poll, and old jobs at every thousandth. */
const [EXPIRE_POLLS, ARCHIVE_POLLS] = [5, 1000];

export function startWorker({ queue, handlers, logger, onOutcome, pollMs = 1000 }: WorkerOptions): Worker {
  const running = new Map<Promise<void>, { handler: JobHandler; stop: AbortController }>();
  const boss = bossOn(queue.db);
  const due = { expire: 0, archive: 0 };
  let isStopping = false;
  let wake = () => {};

  function start(handler: JobHandler, lease: Lease): void {
    const kind = handler.kind.name;
    const log = logger.child({ kind, job: lease.id, attempt: lease.attempt });
    const stop = new AbortController();
    const began = performance.now();
    log.debug("job started");
    const ended = attempt(handler, lease, stop, log).then((outcome) => {
      const ms = Math.round(performance.now() - began);
      log[outcome === "dead" ? "error" : "info"]({ outcome, ms }, "job ended");
      onOutcome?.(kind, outcome, ms / 1000);
      running.delete(ended);
      wake();
    });
    running.set(ended, { handler, stop });
  }

  async function poll(): Promise<void> {
    const now = performance.now();
    if (now >= due.expire) {
      due.expire = now + EXPIRE_POLLS * pollMs;
      await boss.expire();
    }
    if (now >= due.archive) {
      due.archive = now + ARCHIVE_POLLS * pollMs;
      await boss.maintain();
    }
    const waiting = await kindsWithWork(queue.db);
    for (const handler of handlers) {
      const free = handler.concurrency - [...running.values()].filter((job) => job.handler === handler).length;
      if (isStopping || free === 0 || !waiting.has(handler.kind.name)) continue;
      for (const lease of await takeJobs(queue.db, handler.kind.name, free)) start(handler, lease);
    }
  }

  async function loop(): Promise<void> {
    let isFailing = false;
    while (!isStopping) {
      // Made before the poll, so that a job which arrives during the poll ends the sleep after it.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      try {
        await poll();
        isFailing = false;
      } catch (err) {
        if (!isFailing) logger.error({ err }, "cannot look for jobs");
        isFailing = true;
      }
      const timer = setTimeout(wake, pollMs);
      await woken;
      clearTimeout(timer);
    }
  }

  const stopListening = queue.onEnqueue(() => wake());
  const looping = loop();
  return {
    async stop(graceMs = 0) {
      isStopping = true;
      stopListening();
      wake();
      await looping;
      const handBack = setTimeout(() => {
        for (const { stop } of running.values()) stop.abort(new RetryLater(0.001, "The process is stopping."));
      }, graceMs);
      await Promise.all(running.keys());
      clearTimeout(handBack);
    },
  };
}
