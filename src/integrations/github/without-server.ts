// What `rootline github` gives the reply flow in place of a server's database and job queue.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { z } from "zod";
import type { Catalog, Pattern } from "../../catalog/catalog.ts";
import { sameIds } from "../../catalog/ids.ts";
import { diagnoseFiles } from "../../diagnose/diagnose.ts";
import { maskAndDiagnose } from "../../features/uploads/mask-and-diagnose.ts";
import { openSpool, type Upload } from "../../features/uploads/spool.ts";
import type { Limits } from "../../intake/limits.ts";
import { GiveUp, RetryLater } from "../../jobs/kind.ts";
import { markOf } from "../post-text.ts";
import type { ReplyRecord, ReplyStore } from "../replies.ts";
import { type Diagnosed, type Diagnoses, DOWNLOAD_ATTEMPTS } from "../reply-flow.ts";
import type { GitHub } from "./client.ts";
import { commentSchema, createAuthorCheck } from "./posts.ts";

/** Ten requests. An Actions token has a thousand an hour. */
const COMMENTS_SEARCHED = 1000;
const LONGEST_WAIT_SECONDS = 3700;

export type Diagnose = (upload: Upload) => Promise<Diagnosed>;

export function createDiagnose(catalog: Catalog, limits: Limits): Diagnose {
  return async (upload) => {
    const root = await mkdtemp(join(tmpdir(), "rootline-"));
    try {
      const spool = await openSpool(join(root, "spool"), limits);
      return await spool.hold(upload, ({ folder, sources, bytes }) =>
        maskAndDiagnose(
          { sources, bytes, packPath: join(folder, "pack") },
          (files) => diagnoseFiles(files, catalog),
          limits,
        ),
      );
    } finally {
      await rm(root, { recursive: true, force: true });
    }
  };
}

export function diagnosesInMemory(diagnose: Diagnose): Diagnoses {
  const kept = new Map<string, Diagnosed>();
  async function keep(id: string, upload: Upload): Promise<Diagnosed> {
    const diagnosed = await diagnose(upload);
    kept.set(id, diagnosed);
    return diagnosed;
  }
  return {
    submit: (upload, { id }) => keep(id, upload),
    replace: keep,
    get: async (id) => kept.get(id),
    async getPublic(id) {
      const diagnosed = kept.get(id);
      return diagnosed && { diagnosis: diagnosed.result };
    },
    delete: async (id) => kept.delete(id),
    links: () => ({}),
  };
}

/** Each of our replies names its cause in its hidden mark, so the repository's comments stand in for a database. */
export function replyStoreOnGitHub(github: GitHub, patterns: Pattern[]): ReplyStore {
  const entries = new Map<string, ReplyRecord>();
  return {
    get: async (key) => structuredClone(entries.get(key)),
    put: async (entry) => void entries.set(entry.key, structuredClone(entry)),
    keysUnder: async () => [],
    async sameCause({ key, place, causeId }, limit) {
      const [owner = "", repo = ""] = place.split("/");
      const query = { owner, repo, sort: "updated", direction: "desc" } as const;
      const schema = commentSchema.extend({ issue_url: z.string() });
      const isOurs = createAuthorCheck(github);
      const marks = sameIds(patterns, causeId).map(markOf);
      const keys = new Set<string>();
      let searched = 0;
      for await (const comment of github.list("GET /repos/{owner}/{repo}/issues/comments", query, schema)) {
        const other = `${place}#${comment.issue_url.split("/").at(-1)}`;
        const hasCause = marks.some((mark) => comment.body.startsWith(mark));
        if (other !== key && hasCause && (await isOurs(comment))) keys.add(other);
        if (keys.size === limit || ++searched === COMMENTS_SEARCHED) break;
      }
      return [...keys];
    },
  };
}

/** Waits out a rate limit, and tries again after any other temporary failure. */
export async function withRetries<T>(
  work: (attempt: number) => Promise<T>,
  onRetry: (message: string) => void,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      const seconds = error instanceof RetryLater ? Math.ceil(error.seconds) : 2 ** (attempt - 1);
      if (error instanceof GiveUp || attempt > DOWNLOAD_ATTEMPTS || seconds > LONGEST_WAIT_SECONDS) throw error;
      onRetry(`${(error as Error).message} Trying again in ${seconds} s.`);
      // A timer may fire a little early.
      await pause(seconds * 1000 + 50);
    }
  }
}
