// Handles a bot's event: reads the post, diagnoses it, and posts or updates its one reply.
// A crash may cut off any step, and the job then runs again from the start.

import type { Diagnosis } from "../core/diagnosis.ts";
import { sha256 } from "../core/hash.ts";
import type { Upload } from "../features/uploads/spool.ts";
import { redactText } from "../intake/redact/index.ts";
import { type Answer, confidentCause } from "../report/brief.ts";
import { newId } from "../storage/ids.ts";
import type { Adapter, BotEvent, ReplyTarget } from "./adapter.ts";
import { isAnswered, unlessGone } from "./failures.ts";
import { gather } from "./gather.ts";
import type { ReplyRecord, ReplyStore } from "./replies.ts";

export interface Diagnosed {
  result: Diagnosis;
  secretsMasked: number;
  adminOnly?: boolean;
}

/** The server keeps diagnoses in its store. `rootline github` keeps none, and so has no links. */
export interface Diagnoses {
  submit(upload: Upload, origin: { id: string; confidential: boolean }): Promise<Diagnosed>;
  /** Keeps the id, and so the link. Undefined when it was deleted meanwhile. */
  replace(id: string, upload: Upload): Promise<Diagnosed | undefined>;
  get(id: string): Promise<Diagnosed | undefined>;
  /** For a reply that outsiders can read: without the team's notes and patterns, or evidence that was added later. */
  getPublic(id: string): Promise<Pick<Answer, "diagnosis" | "later"> | undefined>;
  delete(id: string): Promise<unknown>;
  links(id: string): Pick<Answer, "id" | "url" | "uploadUrl">;
}

interface FlowParts {
  adapter: Adapter;
  replyStore: ReplyStore;
  diagnoses: Diagnoses;
  /** Gets each reply that a dry run does not send. */
  onDryRun(key: string, body: unknown): void;
}

type Handled = "posted" | "updated" | "unchanged" | "silent" | "dry-run" | "forgotten" | "skipped";

/** On this attempt, an attachment that still fails to download is named in the reply and left out. */
export const DOWNLOAD_ATTEMPTS = 5;
const SAME_CAUSE_SHOWN = 5;

/** Never run it twice at once for one conversation. */
export async function handleEvent(
  parts: FlowParts,
  event: BotEvent,
  { attempt, signal }: { attempt: number; signal: AbortSignal },
): Promise<Handled> {
  const { adapter, replyStore } = parts;
  if (event.intent === "redone") return showNewResult(parts, event, signal);
  const ref = adapter.ref.parse(event.ref);
  if (event.intent === "forget") {
    const keys = [event.key, ...(await replyStore.keysUnder(event.key))];
    for (const key of keys) await forget(parts, await recordOf(parts, event, key), ref);
    return "forgotten";
  }
  if (event.intent === "refresh" && !mayHaveReply(await replyStore.get(event.key))) return "skipped";

  const target = await adapter.open(ref, signal);
  if (!target) return "skipped";
  const record = await recordOf(parts, event, target.key ?? event.key);
  const { entry } = record;
  const { version = entry.version } = target;
  if (entry.forgotten || version < entry.version) return "skipped";
  entry.version = version;

  const isFirstAttempt = !mayHaveReply(entry);
  await storeLogs(parts, record, target, event, attempt < DOWNLOAD_ATTEMPTS);
  const answer = await answerFor(parts, record, target);
  if (!answer) throw new Error("The diagnosis was deleted before it could be quoted.");
  const isAsked = event.intent === "asked";
  const lacksLog = target.wantsLog && answer.diagnosis.verdict === "no-log";
  const shouldReply = isAsked || target.wantsAnswer || lacksLog || confidentCause(answer.diagnosis);
  entry.replyId ??= (await target.findReply(entry.inDoubt, isFirstAttempt)) ?? null;
  if (!shouldReply && !entry.replyId) {
    // Nobody is told that this text was read, so it must not stay stored.
    await record.keepOnly([]);
    return "silent";
  }

  signal.throwIfAborted();
  const handled = await send(parts, record, target, answer, isAsked);
  await record.keepOnly(handled === "silent" ? [] : entry.diagnosisIds.slice(-1));
  return handled;
}

/** Updates a reply from the stored diagnosis. Diagnosing the post again would drop the added evidence. */
async function showNewResult(parts: FlowParts, event: BotEvent, signal: AbortSignal): Promise<Handled> {
  const record = await recordOf(parts, event, event.key);
  const { key, replyId } = record.entry;
  if (!replyId) return "skipped";
  const { adapter } = parts;
  const target = await adapter
    .refOf({ key, replyId, conversation: event.conversation ?? key }, signal)
    .then((ref) => adapter.open(ref, signal))
    .catch(unlessGone);
  if (!target || (target.key ?? key) !== key) return "skipped";
  const answer = await answerFor(parts, record, target);
  return answer ? send(parts, record, target, answer, false) : "skipped";
}

function mayHaveReply(entry: ReplyRecord | undefined): boolean {
  return entry !== undefined && (entry.replyId !== null || entry.inDoubt || entry.diagnosisIds.length > 0);
}

/** A record that has been loaded, or made, for one event. */
interface OpenRecord {
  entry: ReplyRecord;
  save(changes: Partial<ReplyRecord>): Promise<void>;
  /** Deletes the record's other diagnoses. */
  keepOnly(ids: string[]): Promise<void>;
}

async function recordOf({ replyStore, diagnoses }: FlowParts, event: BotEvent, key: string): Promise<OpenRecord> {
  const { place, conversation = event.key } = event;
  const known = (await replyStore.get(key)) ?? {
    ...{ key, place, version: 0, forgotten: false, diagnosisIds: [], inputHash: null, eventId: null, unread: [] },
    ...{ heldSecret: false, causeId: null, replyId: null, replyHash: null, inDoubt: false },
  };
  const entry: ReplyRecord = { ...known, conversation };
  const save = (changes: Partial<ReplyRecord>) => replyStore.put(Object.assign(entry, changes));
  return {
    entry,
    save,
    async keepOnly(ids) {
      for (const id of entry.diagnosisIds) if (!ids.includes(id)) await diagnoses.delete(id);
      await save({ diagnosisIds: ids, ...(ids.length === 0 && { inputHash: null, causeId: null, unread: [] }) });
    },
  };
}

/** Diagnoses and stores the post's texts and attachments, unless they are the same as last time. */
async function storeLogs(
  { diagnoses }: FlowParts,
  { entry, save }: OpenRecord,
  target: ReplyTarget,
  event: BotEvent,
  willRetry: boolean,
): Promise<void> {
  const { texts, attachments, confidential } = target;
  const inputHash = hashOf([confidential, texts.map(({ text }) => redactText(text)), attachments.map(({ id }) => id)]);
  // Asking again gives an attachment that failed another chance.
  const isWorthRereading = entry.unread.length > 0 && event.intent === "asked" && event.id !== entry.eventId;
  let id = entry.diagnosisIds.at(-1) ?? "";
  const earlier = await diagnoses.get(id);
  if (earlier && entry.inputHash === inputHash && !isWorthRereading) return;

  // Whoever had the link of a public issue must not read on once it is confidential.
  const keepsLink = earlier !== undefined && Boolean(earlier.adminOnly) === confidential;
  if (!keepsLink) id = newId();
  // Recorded first, so that no crash leaves a stored log that deleting its message would miss.
  await save({ diagnosisIds: [...new Set([...entry.diagnosisIds, id])], inputHash: null });
  async function store(upload: Upload): Promise<Diagnosed> {
    const stored = await (keepsLink ? diagnoses.replace(id, upload) : diagnoses.submit(upload, { id, confidential }));
    if (!stored) throw new Error("The diagnosis was deleted while its logs were being replaced.");
    return stored;
  }
  const { result, unread } = await gather(target, store, { willRetry });
  await save({
    inputHash,
    eventId: event.id,
    unread,
    // It stays set: editing a secret out does not take it back.
    heldSecret: entry.heldSecret || result.secretsMasked > 0 || texts.some(({ heldSecret }) => heldSecret),
  });
}

/** Undefined when the diagnosis has been deleted. */
async function answerFor(
  { diagnoses, replyStore }: FlowParts,
  { entry, save }: OpenRecord,
  target: ReplyTarget,
): Promise<Answer | undefined> {
  const id = entry.diagnosisIds.at(-1) ?? "";
  const whole = await diagnoses.get(id);
  const shown = whole && (target.isTeamOnly ? { diagnosis: whole.result } : await diagnoses.getPublic(id));
  if (!shown) return undefined;
  const causeId = confidentCause(whole.result)?.id ?? null;
  if (causeId !== entry.causeId) await save({ causeId });
  const sameCause =
    causeId && target.wantsSameCause ? await replyStore.sameCause({ ...entry, causeId }, SAME_CAUSE_SHOWN) : [];
  return { ...shown, ...diagnoses.links(id), unread: entry.unread, heldSecret: entry.heldSecret, sameCause };
}

async function send(
  { adapter, onDryRun }: FlowParts,
  { entry, save }: OpenRecord,
  target: ReplyTarget,
  answer: Answer,
  isAsked: boolean,
): Promise<Handled> {
  const body = target.render(answer);
  if (adapter.dryRun) {
    onDryRun(entry.key, body);
    return "dry-run";
  }

  const replyHash = hashOf(body);
  const isChanged = replyHash !== entry.replyHash;
  let handled: Handled = isChanged ? "updated" : "unchanged";
  // When asked, update even an unchanged reply: that is how we learn that someone has deleted it.
  if (entry.replyId && (isChanged || isAsked) && !(await target.update(entry.replyId, body))) {
    // Whoever deleted it does not want it back with each edit.
    if (!isAsked) return "silent";
    entry.replyId = null;
  }
  if (!entry.replyId) {
    await save({ inDoubt: true });
    const replyId = await target.post(body).catch(async (error) => {
      if (isAnswered(error)) await save({ inDoubt: false });
      throw error;
    });
    await save({ replyId, inDoubt: false });
    handled = "posted";
  }
  await target.followUp?.(answer, isChanged);
  await save({ replyHash, inDoubt: false });
  return handled;
}

async function forget({ adapter }: FlowParts, { entry, save, keepOnly }: OpenRecord, ref: unknown): Promise<void> {
  await save({ forgotten: true, inDoubt: mayHaveReply(entry) });
  await keepOnly([]);
  // The reply quotes the deleted log, so it goes too.
  if (entry.inDoubt && !adapter.dryRun) await adapter.retract?.(ref, entry.replyId ?? undefined);
  await save({ replyId: null, replyHash: null, inDoubt: false });
}

function hashOf(value: unknown): string {
  return sha256(JSON.stringify(value));
}
