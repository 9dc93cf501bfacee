import { z } from "zod";
import type { BotEvent } from "../adapter.ts";
import { EVERYONE, keyFor } from "../issue-thread.ts";
import { isCommand } from "../post-text.ts";
import { type Comment, commentSchema, idSchema, isMarked, userSchema } from "./client.ts";
import { richText } from "./plain-text.ts";

/** It holds no text, since the job reads the issue afresh. An issue's id, unlike its key, survives a move. */
export const refSchema = z.object({
  issue: idSchema,
  comment: commentSchema.pick({ id: true, visibility: true }).optional(),
});
export type Ref = z.infer<typeof refSchema>;

const eventSchema = z.object({
  webhookEvent: z.string(),
  user: userSchema,
  issue: z.object({ id: idSchema, key: z.string(), fields: z.object({ description: richText }).optional() }),
  comment: commentSchema.optional(),
  changelog: z.object({ items: z.array(z.object({ field: z.string() })).default([]) }).nullish(),
});

export const audienceOf = ({ visibility }: Pick<Comment, "visibility"> = {}): string =>
  visibility ? `${visibility.type}:${visibility.value ?? visibility.identifier}` : EVERYONE;

export function eventOf(id: string, payload: unknown): BotEvent<Ref> | undefined {
  const { webhookEvent = "", issue: named } = z
    .object({ webhookEvent: z.string().optional(), issue: z.unknown().optional() })
    .parse(payload);
  // Data Center's comment events may name no issue. It also sends the comment with `jira:issue_updated`.
  if (!named || !/^(jira:issue|comment)_(created|updated|deleted)$/.test(webhookEvent)) return undefined;
  const event = eventSchema.parse(payload);
  const { issue, comment } = event;
  // One save can change the issue and add a comment.
  const ofIssue = issueIntent(event);
  const ofComment = comment && commentIntent(webhookEvent, comment);
  const isAboutComment = comment && ofComment && (ofComment === "asked" || !ofIssue);
  const intent = isAboutComment ? ofComment : ofIssue;
  if (!intent) return undefined;
  const ref = {
    issue: issue.id,
    comment: isAboutComment ? { id: comment.id, visibility: comment.visibility } : undefined,
  };
  const place = issue.key.replace(/-\d+$/, "");
  return { id, intent, place, key: keyFor(issue.id, audienceOf(ref.comment)), conversation: issue.id, ref };
}

type Intent = BotEvent["intent"] | undefined;

function issueIntent({ webhookEvent, user, issue, changelog }: z.infer<typeof eventSchema>): Intent {
  const description = issue.fields?.description ?? "";
  if (webhookEvent === "jira:issue_deleted") return "forget";
  if (user.isBot || isMarked(description)) return undefined;
  if (webhookEvent === "jira:issue_created") return isCommand(description) ? "asked" : "unasked";
  const changed = changelog?.items.map(({ field }) => field.toLowerCase()) ?? [];
  if (changed.includes("description") || changed.includes("attachment")) return "unasked";
  return changed.includes("security") ? "refresh" : undefined;
}

function commentIntent(webhookEvent: string, { author, body }: Comment): Intent {
  if (author.isBot || isMarked(body)) return undefined;
  if (webhookEvent === "comment_deleted") return "refresh";
  // The event does not say who reported the issue, so whether the comment counts is settled on reading it.
  return isCommand(body) ? "asked" : "unasked";
}
