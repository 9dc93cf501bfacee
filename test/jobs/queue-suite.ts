import { pino } from "pino";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { z } from "zod";
import { bossOn } from "../../src/jobs/boss.ts";
import { defineJob, GiveUp, handle, RetryLater } from "../../src/jobs/kind.ts";
import { endAllLeases, LeaseLost, takeJobs } from "../../src/jobs/lease.ts";
import { openQueue } from "../../src/jobs/queue.ts";
import { startWorker } from "../../src/jobs/worker.ts";
import { rawQuery } from "../../src/storage/database.ts";
import { FAKE_TOKEN, LINE_WITH_SECRET } from "../support/results.ts";
import { gate, until } from "../support/wait.ts";

const note = defineJob("note", z.object({ text: z.string() }), { attempts: 3, backoffSeconds: 0 });
const patient = defineJob("patient", z.object({}), { backoffSeconds: 1000 });

/** What the queue must do on any database. */
export function queueSuite(open) {
  let database: Awaited<ReturnType<typeof open>>;
  let queue: Awaited<ReturnType<typeof openQueue>>;
  const workers = [];
  const outcomes = [];

  const sql = (text) => rawQuery(database.db, text);
  const record = (tx, text) => rawQuery(tx, "insert into effects.notes values ($1)", [text]);
  const effects = async () => (await sql("select text from effects.notes")).map(({ text }) => text);
  const ended = (count) => until(() => outcomes.length >= count && outcomes);
  const pause = async () =>
    (await sql("select extract(epoch from start_after - now())::int as s from pgboss.job"))[0].s;
  const skipPause = () => sql("update pgboss.job set start_after = now()");
  function work(...handlers) {
    const onOutcome = (_, outcome) => outcomes.push(outcome);
    workers.push(startWorker({ queue, handlers, onOutcome, pollMs: 20, logger: pino({ enabled: false }) }));
    return workers.at(-1);
  }

  beforeAll(async () => {
    database = await open();
    [queue] = await Promise.all([1, 2, 3].map(() => openQueue(database.db, [note, patient])));
    await sql("create schema effects create table notes (text text)");
  });
  afterAll(() => database?.close());
  beforeEach(async () => {
    outcomes.length = 0;
    await sql("truncate pgboss.job, effects.notes");
  });
  afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.stop())));

  test("hands over the payload unchanged, and forgets it once the job is done", async () => {
    const [text, seen] = ["\0 \ud83d $1 '", []];
    await queue.enqueue(note, { text });
    work(handle(note, async (payload) => seen.push(payload)));
    expect(await ended(1)).toEqual(["done"]);
    expect(seen).toEqual([{ text }]);
    expect(await sql("select data from pgboss.job")).toEqual([{ data: null }]);
  });

  test("refuses a wrong payload and an unknown kind", async () => {
    await expect(queue.enqueue(note, { text: 1 })).rejects.toThrow("expected string");
    await expect(queue.enqueue(defineJob("other", z.null()), null)).rejects.toThrow("job kind other");
  });

  test("enqueues with its transaction or not at all", async () => {
    const undone = database.db.transaction(async (tx) => {
      await queue.enqueue(note, { text: "undone" }, { tx });
      throw new Error("no");
    });
    await expect(undone).rejects.toThrow("no");
    await database.db.transaction((tx) => queue.enqueue(note, { text: "kept" }, { tx }));
    expect(await queue.counts()).toEqual([{ kind: "note", state: "waiting", count: 1 }]);
  });

  test("drops a repeated dedupe key, also once the job is done, but not across kinds", async () => {
    const send = () => queue.enqueue(note, { text: "a" }, { dedupeKey: "k" });
    expect((await Promise.all([send(), send(), send()])).sort()).toEqual([false, false, true]);
    work(handle(note, async () => {}));
    await ended(1);
    expect([await queue.stateOf(note, "k"), await send()]).toEqual(["done", false]);
    expect(await queue.enqueue(patient, {}, { dedupeKey: "k" })).toBe(true);
  });

  test("backs off further after each failure", async () => {
    await queue.enqueue(patient, {});
    work(handle(patient, () => Promise.reject(new Error("down"))));
    for (const [index, least] of [1000, 2000, 3600].entries()) {
      await ended(index + 1);
      expect(await pause()).toSatisfy((seconds) => seconds > least - 100 && seconds <= 1.25 * least);
      if (index < 2) await skipPause();
    }
  });

  test("waits as long as it is asked to, without using up attempts", async () => {
    await queue.enqueue(note, { text: "a" });
    work(handle(note, async (_, job) => job.attempt > 4 || Promise.reject(new RetryLater(700))));
    for (const count of [1, 2, 3, 4]) {
      await ended(count);
      expect(await pause()).toSatisfy((seconds) => seconds > 600 && seconds <= 700);
      await skipPause();
    }
    expect(await ended(5)).toEqual(["postponed", "postponed", "postponed", "postponed", "done"]);
  });

  test("lists a job that failed every attempt, with its reason masked, and tries it again when asked", async () => {
    await queue.enqueue(note, { text: "a" });
    work(handle(note, async (_, job) => job.attempt > 3 || Promise.reject(new Error(LINE_WITH_SECRET))));
    expect(await ended(3)).toEqual(["retry", "retry", "dead"]);
    const [dead] = await queue.dead.list(10);
    expect(dead).toMatchObject({ kind: "note", attempts: 3, error: expect.stringContaining("kubeadm join") });
    expect(dead.error).not.toContain(FAKE_TOKEN);
    expect(await queue.dead.retry(dead.id)).toBe(true);
    expect((await ended(4))[3]).toBe("done");
    expect([await queue.dead.retry(dead.id), await queue.dead.discard("x")]).toEqual([false, false]);
  });

  test("gives up at once when told to, or when a stored payload no longer fits", async () => {
    await queue.enqueue(note, { text: "a" });
    await queue.enqueue({ ...note, payload: z.number() }, 7);
    work(handle(note, () => Promise.reject(new GiveUp("The channel is gone."))));
    expect(await ended(2)).toEqual(["dead", "dead"]);
    for (const { id } of await queue.dead.list(10)) expect(await queue.dead.discard(id)).toBe(true);
    expect(await queue.counts()).toEqual([]);
  });

  test("commits each job's writes once among several workers, and undoes those of a failed attempt", async () => {
    const texts = Array.from({ length: 20 }, (_, index) => `n${index}`);
    for (const text of texts) await queue.enqueue(note, { text });
    const handler = handle(note, ({ text }, job) =>
      job.commit(async (tx) => {
        await record(tx, text);
        if (job.attempt === 1) throw new Error("after the write");
      }),
    );
    for (const _ of [1, 2, 3]) work(handler);
    await ended(40);
    expect((await effects()).sort()).toEqual(texts.sort());
  });

  test("a process that went silent cannot commit a job that another has taken over", async () => {
    await queue.enqueue(note, { text: "a" });
    const take = () => until(async () => (await takeJobs(database.db, "note", 1))[0]);
    const silent = await take();
    await endAllLeases(database.db);
    await bossOn(database.db).expire();
    const successor = await take();
    await expect(silent.complete((tx) => record(tx, "silent"))).rejects.toThrow(LeaseLost);
    await expect(silent.fail("late", { isFinal: true, pauseSeconds: 0 })).rejects.toThrow(LeaseLost);
    await successor.complete((tx) => record(tx, "successor"));
    expect(await effects()).toEqual(["successor"]);
  });

  test("renews the lease of a running job", async () => {
    await (await openQueue(database.db, [note], { leaseSeconds: 8 })).enqueue(note, { text: "a" });
    const { open: finish, opened } = gate();
    work(handle(note, () => opened));
    const renewal = async () => (await sql("select started_on::text as at from pgboss.job"))[0].at;
    const first = await until(renewal);
    await until(async () => (await renewal()) !== first);
    finish();
    expect(await ended(1)).toEqual(["done"]);
  });

  test("never runs two jobs with one exclusive key together, and holds up no other", async () => {
    const { open: finish, opened } = gate();
    const started = [];
    work(handle(note, async ({ text }) => started.push(text) && text === "first" && opened));
    await queue.enqueue(note, { text: "first" }, { exclusiveKey: "issue" });
    await until(() => started.length === 1);
    await queue.enqueue(note, { text: "second" }, { exclusiveKey: "issue" });
    await queue.enqueue(note, { text: "other" }, { exclusiveKey: "another issue" });
    await until(() => outcomes.includes("postponed") && outcomes.includes("done"));
    expect(started).toEqual(["first", "other"]);
    finish();
    await until(() => started.includes("second"));
  });

  test("of jobs with one exclusive key that are taken together, one runs at once", async () => {
    for (const text of ["a", "b", "c"]) await queue.enqueue(note, { text }, { exclusiveKey: "issue" });
    const attempts = [];
    work(handle(note, async (_, { attempt }) => attempts.push(attempt)));
    await until(() => attempts.length === 3);
    expect(attempts[0]).toBe(1);
  });

  test("a worker that stops hands its running job back", async () => {
    await queue.enqueue(note, { text: "a" }, { dedupeKey: "k" });
    const signals = [];
    const worker = work(handle(note, (_, job) => new Promise(() => signals.push(job.signal))));
    await until(() => signals.length === 1);
    await worker.stop();
    expect([signals[0].aborted, await queue.stateOf(note, "k")]).toEqual([true, "waiting"]);
  });
}
