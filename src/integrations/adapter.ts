// What a bot must provide for its service. When to reply, and how to reply only once, is shared in reply-flow.ts.
import type { Logger } from "pino";
import { z } from "zod";
import { opinionSchema } from "../features/inbox/feedback.ts";
import type { Answer } from "../report/brief.ts";
import type { Chunks, DownloadLimits } from "./download.ts";

/** An entry of registry.ts. */
export interface Integration {
  /** Permanent: it names the job kind, the diagnoses' source and the `ROOTLINE_<NAME>_` settings. */
  name: string;
  /** Where the service posts its events. */
  path: string;
  /** Undefined when no secret is set. Throws `UsageError` for a bad or missing setting. It makes no request. */
  configure(env: NodeJS.ProcessEnv, context: AdapterContext): Adapter | undefined;
}

export interface AdapterContext {
  logger: Logger;
  downloadLimits: DownloadLimits;
}

/** `Ref` is what a stored job needs to find the issue or message again. */
export interface Adapter<Ref = unknown> {
  /** Log each reply, and change nothing on the service. */
  dryRun: boolean;
  /** The channels, repositories or projects that it serves. `owner/*` covers all of an owner's, and an empty list all. */
  allowed: string[];
  ref: z.ZodType<Ref>;
  /** Checks the webhook's signature on the raw body and, if a timestamp is signed too, that it is recent. */
  verify(delivery: Delivery): boolean;
  /** Runs before the acknowledgement, so it makes no request. It drops bots' posts, and may throw on a malformed body. */
  parse(delivery: Delivery): Parsed<Ref>;
  /** Reads the issue or message. Undefined when there is nothing to answer. It throws the errors of failures.ts. */
  open(ref: Ref, signal: AbortSignal): Promise<ReplyTarget | undefined>;
  /** Rebuilds the `Ref` of a posted reply, to update it with no event. It checks again who can read the reply. */
  refOf(reply: PostedReply, signal: AbortSignal): Promise<Ref>;
  /** Deletes our reply to a deleted post. `replyId` is unknown when a crash came between posting and recording. */
  retract?(ref: Ref, replyId: string | undefined): Promise<void>;
  /** Confirms feedback, visibly only to the person who gave it. */
  confirmFeedback?(ref: Ref, text: string): Promise<void>;
  /** Receives events over its own connection, and acknowledges each once `accept` resolves. Returns a stop function. */
  listen?(accept: (parsed: Parsed<Ref>) => Promise<Receipt>): () => Promise<void>;
}

interface PostedReply {
  key: string;
  conversation: string;
  replyId: string;
}

export interface Delivery {
  headers: Headers;
  body: Buffer;
}

export interface Parsed<Ref = unknown> {
  /** Absent when there is nothing to do. */
  event?: BotEvent<Ref>;
  /** A JSON body for the acknowledgement, such as the answer to a challenge. */
  acknowledgement?: object;
  /** The acknowledgement's body when the event's place is not on the allow-list. */
  refusal?: object;
}

export interface Receipt {
  status: "queued" | "duplicate" | "ignored" | "not-allowed";
  body?: object;
}

const feedbackSchema = z.object({ diagnosisId: z.string(), user: z.string(), opinion: opinionSchema });

/** The payload of a bot's job. */
export const eventSchema = z.object({
  /** The same on a redelivery. */
  id: z.string(),
  /**
   * - `asked`: someone asked for an answer.
   * - `unasked`: answer only when there is a confident cause.
   * - `refresh`: update the reply, if there is one.
   * - `forget`: the post was deleted, so delete the logs stored under `key`, for every audience.
   * - `redone`: the stored diagnosis has a new result. It comes from our own server, and has no `ref`.
   */
  intent: z.enum(["asked", "unasked", "refresh", "forget", "redone"]),
  /** The channel, repository or project, as the allow-list names it. */
  place: z.string(),
  /** The issue or message. One key never has two replies. */
  key: z.string(),
  /** Events of one conversation are handled one at a time. By default it is `key`. */
  conversation: z.string().optional(),
  /** It is stored until the job is done, so pass any log text in it through `maskedText`. */
  ref: z.unknown(),
  /** A click on a reply's feedback button. It is recorded, and nothing is diagnosed. */
  feedback: feedbackSchema.optional(),
});

export type BotEvent<Ref = unknown> = z.infer<typeof eventSchema> & { ref: Ref };
export type Feedback = z.infer<typeof feedbackSchema>;

/** The issue or message to be answered, as it is now, with the calls that answer it. */
export interface ReplyTarget<Body = unknown> {
  /** Replaces the event's key, when the log turns out to be in another message of the conversation. */
  key?: string;
  /** Grows with each edit. An event that is older than one already handled is dropped. */
  version?: number;
  /** Answer even with no cause, whatever the event's intent: someone asked earlier, say. */
  wantsAnswer?: boolean;
  /** Answer unasked when there is no log. */
  wantsLog?: boolean;
  /** Fill `Answer.sameCause`. */
  wantsSameCause?: boolean;
  /** Its diagnosis is listed only to admins. */
  confidential: boolean;
  /** Only the team can read the reply, so it may hold the team's notes and patterns, and evidence added on the server. */
  isTeamOnly: boolean;
  texts: Text[];
  attachments: Attachment[];
  /** The reply in the service's markup, with the mark that `findReply` looks for. It must survive JSON. */
  render(answer: Answer): Body;
  /**
   * Searches the service for our reply, by its mark. `inDoubt`: an earlier post got no response, so it may have arrived.
   * `isFirstAttempt`: no earlier attempt is on record, so an adapter may skip the search if it is expensive.
   */
  findReply(inDoubt: boolean, isFirstAttempt: boolean): Promise<string | undefined>;
  /** Gives the new reply's id. It must not retry: a failed post may have arrived, and the flow checks that first. */
  post(body: Body): Promise<string>;
  /** False when someone has deleted the reply. */
  update(replyId: string, body: Body): Promise<boolean>;
  /** Other changes, such as labels. It may run again after a crash. */
  followUp?(answer: Answer, isChanged: boolean): Promise<void>;
}

export interface Text {
  name: string;
  text: string;
  /** It held a secret, which was masked before the job was stored. */
  heldSecret?: boolean;
}

export interface Attachment {
  /** Changes when the content does. */
  id: string;
  name: string;
  /** Throws `Unreadable` when trying again cannot help, as may the chunks. */
  open(): Promise<Chunks>;
}
