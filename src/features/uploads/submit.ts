import { createHash, createHmac, type Hmac } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import type { ConcurrencyLimit } from "../../core/concurrency-limit.ts";
import { Overloaded, RefusedInput } from "../../core/errors.ts";
import { sha256 } from "../../core/hash.ts";
import { defineJob } from "../../jobs/kind.ts";
import type { JobQueue } from "../../jobs/queue.ts";
import { type Origin, PENDING, type StoredDiagnosis } from "../diagnoses/records.ts";
import { KeyTaken, type Store } from "../diagnoses/store.ts";
import { stopIfAbandoned } from "./abandoned.ts";
import type { Diagnoser } from "./mask-and-diagnose.ts";
import type { Spool, Upload, UploadPart } from "./spool.ts";

/** The first result of an upload that was accepted without one. Its dedupe key is the diagnosis's id. */
export const diagnoseJob = defineJob("diagnose", z.object({ id: z.string() }), { attempts: 12 });

export interface Submission extends Origin {
  /** Only mask and store it now, and leave the diagnosis to a job. The answer's revision is then `PENDING`. */
  later?: boolean;
  /** The same upload with the same key gives the first one's diagnosis. Each `sender` has keys of its own. */
  idempotency?: { sender: string; key: string };
  /** Aborts when the sender leaves. The work then stops, and nothing is stored. */
  signal?: AbortSignal;
}

export type Submitted = StoredDiagnosis & { isRepeat?: boolean };

export interface SubmitParts {
  store: Store;
  spool: Spool;
  diagnoser: Diagnoser;
  queue: JobQueue;
  uploads: ConcurrencyLimit;
  /** How many uploads may wait for their diagnosis. */
  maxPending: number;
}

export function createSubmit(parts: SubmitParts): (upload: Upload, origin: Submission) => Promise<Submitted> {
  const { store, spool, diagnoser, queue, uploads, maxPending } = parts;

  async function findEarlier({ key, digest }: { key: string; digest: string }): Promise<Submitted | undefined> {
    const earlier = await store.findByKey(key);
    if (!earlier) return undefined;
    if (earlier.digest !== digest) {
      throw new RefusedInput("unreadable", "This idempotency key was used for a different upload. Send a new key.");
    }
    // In this order, because a pending upload may get its result between the two.
    const stored = (await store.get(earlier.id, PENDING)) ?? (await store.get(earlier.id));
    return stored && { ...stored, isRepeat: true };
  }

  async function submit(upload: Upload, submission: Submission): Promise<Submitted> {
    const { later, idempotency: given, signal, ...origin } = submission;
    const key = given && sha256(JSON.stringify([given.sender, given.key]));
    if (later && (await queue.backlog(diagnoseJob)) >= maxPending && !(key && (await store.findByKey(key)))) {
      throw new Overloaded(`${maxPending} uploads are waiting for their diagnosis, which is the limit.`, 10);
    }
    // Keyed with what is not stored: a plain hash of the unmasked text would let a masked secret be guessed.
    const hmac = given && createHmac("sha256", given.key).update(origin.adminOnly ? "admin only" : "");
    return spool.hold(hmac ? digested(upload, hmac) : upload, async ({ folder, sources, bytes }) => {
      const idempotency = key && hmac ? { key, digest: hmac.digest("hex") } : undefined;
      const earlier = idempotency && (await findEarlier(idempotency));
      if (earlier) return earlier;

      const packPath = join(folder, "pack");
      const processed = await diagnoser({ sources, bytes, packPath, maskOnly: later, signal });
      stopIfAbandoned(signal);
      try {
        return await store.create(
          { ...processed, ...origin, packPath, idempotency, isPending: later },
          later ? (tx, id) => queue.enqueue(diagnoseJob, { id }, { tx, dedupeKey: id }) : undefined,
        );
      } catch (error) {
        const winner = error instanceof KeyTaken && idempotency && (await findEarlier(idempotency));
        if (!winner) throw error;
        return winner;
      }
    });
  }

  return (upload, origin) => uploads.run(() => submit(upload, origin));
}

/** By name and content, since a retry has another multipart boundary. */
async function* digested(upload: Upload, hmac: Hmac): AsyncGenerator<UploadPart> {
  for await (const part of upload) yield { ...part, chunks: digestedChunks(part, hmac) };
}

async function* digestedChunks({ name, chunks }: UploadPart, hmac: Hmac): AsyncGenerator<Uint8Array> {
  const content = createHash("sha256");
  for await (const chunk of chunks) {
    content.update(chunk);
    yield chunk;
  }
  hmac.update(JSON.stringify([name, content.digest("hex")]));
}
