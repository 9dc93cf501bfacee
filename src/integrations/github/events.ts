import { z } from "zod";
import type { BotEvent } from "../adapter.ts";
import { maskedText, maskedTextSchema } from "../masked-text.ts";
import { isCommand, isMarked } from "../post-text.ts";
import { commentSchema, isBot, issueSchema, userSchema } from "./posts.ts";

export const refSchema = z.object({
  owner: z.string(),
  repo: z.string(),
  number: z.int(),
  isPrivate: z.boolean(),
  installationId: z.int().optional(),
  receivedAt: z.number(),
  /** The API may lag behind its events, and then these stand in for what it does not have yet. */
  issue: issueSchema.extend({ body: maskedTextSchema }),
  comment: commentSchema.extend({ body: maskedTextSchema }).optional(),
});

export type Ref = z.infer<typeof refSchema>;

const payloadSchema = z.object({
  action: z.string(),
  issue: issueSchema,
  comment: commentSchema.optional(),
  repository: z.object({ full_name: z.string().regex(/^[^/]+\/[^/]+$/), private: z.boolean().default(true) }),
  sender: userSchema.optional(),
  installation: z.object({ id: z.int() }).optional(),
});

type Payload = z.infer<typeof payloadSchema>;

/** `name` is the kind of event, as `X-GitHub-Event` or `GITHUB_EVENT_NAME` gives it. */
export function eventOf(name: string, id: string, json: unknown): BotEvent<Ref> | undefined {
  if (name !== "issues" && name !== "issue_comment") return undefined;
  const payload = payloadSchema.parse(json);
  const intent = name === "issues" ? issueIntent(payload) : commentIntent(payload);
  if (!intent) return undefined;
  const { action, issue, comment, repository, installation } = payload;
  const [owner = "", repo = ""] = repository.full_name.split("/");
  const ref: Ref = {
    owner,
    repo,
    number: issue.number,
    isPrivate: repository.private,
    installationId: installation?.id,
    receivedAt: Date.now(),
    issue: { ...issue, body: maskedText(intent === "forget" ? "" : issue.body) },
    comment: comment && action !== "deleted" ? { ...comment, body: maskedText(comment.body) } : undefined,
  };
  const place = repository.full_name.toLowerCase();
  return { id, intent, place, key: `${place}#${issue.number}`, ref };
}

function issueIntent({ action, issue, sender }: Payload): BotEvent["intent"] | undefined {
  if (action === "deleted") return "forget";
  if (!["opened", "edited"].includes(action) || isBot(sender) || isBot(issue.user) || isMarked(issue.body)) return;
  return action === "opened" && isCommand(issue.body) ? "asked" : "unasked";
}

function commentIntent({ action, issue, comment, sender }: Payload): BotEvent["intent"] | undefined {
  // With a personal token, our own comments appear under a person's name, and only the mark identifies them.
  if (!comment || isBot(comment.user) || isMarked(comment.body)) return undefined;
  if (action === "deleted") return "refresh";
  if (isBot(sender)) return undefined;
  if (isCommand(comment.body)) return action === "created" ? "asked" : "unasked";
  // Reporters often send the log in a comment, above all after being asked for it.
  if (comment.user?.login === issue.user?.login && !issue.pull_request) return "unasked";
  return action === "edited" ? "refresh" : undefined;
}
