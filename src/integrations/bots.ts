// Joins the configured adapters to the server: events go into the queue, and jobs go through the reply flow.

import type { Logger } from "pino";
import { findPattern, sameIds } from "../catalog/ids.ts";
import { Overloaded } from "../core/errors.ts";
import { summarize } from "../features/diagnoses/records.ts";
import { answerOf } from "../features/inbox/feedback.ts";
import { defineJob, handle, type JobHandler, type JobKind, RetryLater } from "../jobs/kind.ts";
import type { JobQueue } from "../jobs/queue.ts";
import { OUTCOMES } from "../report/feedback.ts";
import { diagnosisPath } from "../report/links.ts";
import type { MoreJobs } from "../server/open-service.ts";
import type { Service } from "../server/service.ts";
import type { Settings } from "../server/settings.ts";
import { type Adapter, type BotEvent, eventSchema, type Feedback, type Parsed, type Receipt } from "./adapter.ts";
import { downloadLimitsOf } from "./download.ts";
import { INTEGRATIONS } from "./registry.ts";
import { createReplyStore, pruneReplies, replyOfDiagnosis } from "./replies.ts";
import { type Diagnoses, handleEvent } from "./reply-flow.ts";
import { isAllowedPlace } from "./settings.ts";

export interface Bot {
  name: string;
  adapter: Adapter;
  kind: JobKind<BotEvent>;
  /** Resolves once the event is stored, or is known to need nothing. */
  accept(queue: JobQueue, parsed: Parsed): Promise<Receipt>;
}

interface Bots extends MoreJobs {
  /** The bots whose secret is set. */
  all: Bot[];
  /** For a server that is listening at `url`. Opens the adapters' connections, and returns a function that closes them. */
  start(queue: JobQueue, url: string): () => Promise<void>;
}

/** With the queue's back-off, this outlasts an outage of two hours. */
const ATTEMPTS = 13;
const PRUNE_MS = 24 * 60 * 60 * 1000;

/** Throws `UsageError` for a bad setting. It opens nothing. */
export function configureBots(
  env: NodeJS.ProcessEnv,
  { limits, publicUrl, port }: Pick<Settings, "limits" | "publicUrl" | "port">,
  logger: Logger,
): Bots {
  const downloadLimits = downloadLimitsOf(limits);
  const all = INTEGRATIONS.flatMap(({ name, configure }) => {
    const adapter = configure(env, { logger: logger.child({ integration: name }), downloadLimits });
    return adapter ? [createBot(name, adapter)] : [];
  });
  let origin = publicUrl ?? `http://localhost:${port}`;

  function handlerOf({ name, adapter, kind }: Bot, service: Service): JobHandler {
    const log = logger.child({ integration: name });
    const diagnoses: Diagnoses = {
      submit: (upload, { id, confidential }) => service.submit(upload, { id, source: name, adminOnly: confidential }),
      replace: service.replaceLogs,
      get: (id) => service.get(id),
      getPublic: (id) => getPublic(service, id),
      delete: (id) => service.delete(id),
      links: (id) => ({ id, url: origin + diagnosisPath(id), uploadUrl: `${origin}/` }),
    };
    const onDryRun = (key: string, reply: unknown) => log.info({ key, reply }, "dry run: this reply was not sent");
    const replyStore = createReplyStore(service.jobs.db, name, (id) => sameIds(service.catalog().patterns, id));
    const parts = { adapter, diagnoses, replyStore, onDryRun };

    async function recordFeedback({ diagnosisId, user, opinion }: Feedback, ref: unknown): Promise<void> {
      // Through the public view, because a button in a public reply names a team's pattern by its public id.
      const given = await service.public.feedback.give(diagnosisId, opinion, {
        sender: `${name}:${user}`,
        source: name,
      });
      const text = given ? OUTCOMES[given.outcome].thanks : "This diagnosis has been deleted, so nothing was recorded.";
      if (adapter.dryRun) return;
      // The job must not fail here: a retry would overwrite any newer feedback from the same person.
      await adapter
        .confirmFeedback?.(adapter.ref.parse(ref), text)
        .catch((err) => log.warn({ err }, "cannot confirm feedback"));
    }

    return handle(kind, async (event, job) => {
      if (event.feedback) return recordFeedback(event.feedback, event.ref);
      const handled = await handleEvent(parts, event, job).catch((error) => {
        throw error instanceof Overloaded ? new RetryLater(error.retryAfterSeconds) : error;
      });
      log.info({ event: event.id, key: event.key, handled }, "event handled");
    });
  }

  return {
    all,
    kinds: all.map(({ kind }) => kind),
    handlers: (service) => all.map((bot) => handlerOf(bot, service)),
    async onRedone({ id, source }, queue, tx) {
      const bot = all.find(({ name }) => name === source);
      const record = bot && (await replyOfDiagnosis(tx, id));
      if (!record?.replyId || !bot || !isAllowedPlace(bot.adapter.allowed, record.place)) return;
      const { key, place } = record;
      const conversation = record.conversation ?? key.replace(/ .*/s, "");
      const event: BotEvent = { id: `redone ${id}`, intent: "redone", place, key, conversation, ref: null };
      await queue.enqueue(bot.kind, event, { tx, exclusiveKey: conversation });
    },
    start(queue, url) {
      if (all.length === 0) return async () => {};
      origin = publicUrl ?? url;
      logger.info({ integrations: all.map(({ name }) => name) }, "integrations are on");
      if (!publicUrl) logger.warn(`Replies will link to ${url}. Set ROOTLINE_PUBLIC_URL to an address for readers.`);
      const prune = () => pruneReplies(queue.db).catch((err) => logger.warn({ err }, "cannot drop old reply records"));
      const pruned = prune();
      const pruner = setInterval(prune, PRUNE_MS).unref();
      const stops = all.map(({ adapter, accept }) => adapter.listen?.((parsed) => accept(queue, parsed)));
      return async () => {
        clearInterval(pruner);
        await Promise.all([pruned, ...stops.map((stop) => stop?.())]);
      };
    },
  };
}

/** Evidence that was added on the server could show anywhere in a result, so the posted files are diagnosed alone. */
async function getPublic(service: Service, id: string): ReturnType<Diagnoses["getPublic"]> {
  const posted = await service.revisions.withoutEvidence(id);
  const newest = (await service.public.get(id))?.result;
  if (!posted || !newest) return undefined;
  const diagnosis = service.hideTeam(posted);
  const answer = answerOf(summarize(newest));
  if (newest.inputs.length === posted.inputs.length || answer === answerOf(summarize(diagnosis))) return { diagnosis };
  return { diagnosis, later: { cause: findPattern(service.public.catalog().patterns, answer)?.title } };
}

function createBot(name: string, adapter: Adapter): Bot {
  const kind = defineJob<BotEvent>(`${name}-event`, eventSchema, { attempts: ATTEMPTS });
  return {
    name,
    adapter,
    kind,
    async accept(queue, { event, acknowledgement: body, refusal }) {
      if (!event) return { status: "ignored", body };
      // A deletion always passes: its place may have left the allow-list since the log was stored.
      if (event.intent !== "forget" && !isAllowedPlace(adapter.allowed, event.place)) {
        return { status: "not-allowed", body: refusal };
      }
      const exclusiveKey = event.conversation ?? event.key;
      const isQueued =
        (await queue.enqueue(kind, event, { dedupeKey: event.id, exclusiveKey })) ||
        // An operator retries a dead job by redelivering its event, which has the same id.
        ((await queue.stateOf(kind, event.id)) === "dead" && (await queue.enqueue(kind, event, { exclusiveKey })));
      return { status: isQueued ? "queued" : "duplicate", body };
    },
  };
}
