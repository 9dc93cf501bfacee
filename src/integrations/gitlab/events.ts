import { z } from "zod";
import type { BotEvent } from "../adapter.ts";
import { EVERYONE, keyFor } from "../issue-thread.ts";
import { isCommand, isMarked, textSchema } from "../post-text.ts";
import { isBot, userSchema } from "./client.ts";

/** It holds no text, since the job reads the issue afresh. */
export const refSchema = z.object({
  project: z.int(),
  iid: z.int(),
  isPrivate: z.boolean(),
  isInternal: z.boolean(),
  note: z.string().optional(),
});
export type Ref = z.infer<typeof refSchema>;

export const INTERNAL = "internal";
const PRIVATE_PROJECT = 0;

const common = z.object({
  user: userSchema,
  project: z.object({ id: z.int(), path_with_namespace: z.string(), visibility_level: z.number().optional() }),
});

export const issueEvent = common.extend({
  object_attributes: z.object({ iid: z.int(), description: textSchema, action: z.string().optional() }),
  changes: z.record(z.string(), z.unknown()).default({}),
});

export const noteEvent = common.extend({
  issue: z.object({ iid: z.int(), author_id: z.number().nullish() }),
  object_attributes: z.object({
    id: z.number(),
    note: textSchema,
    action: z.string().optional(),
    system: z.boolean().nullish(),
    internal: z.boolean().nullish(),
  }),
});

const kindSchema = z.object({
  object_kind: z.string().optional(),
  object_attributes: z.object({ noteable_type: z.string().nullish() }).optional(),
});

export const issueKey = ({ project, iid }: Ref): string => `${project}#${iid}`;

export function eventOf(id: string, payload: unknown): BotEvent<Ref> | undefined {
  const { object_kind: kind, object_attributes: attributes } = kindSchema.parse(payload);
  const isNote = kind === "note" && attributes?.noteable_type === "Issue";
  if (!isNote && kind !== "issue" && kind !== "work_item") return undefined;
  // A group's work items, such as epics, belong to no project.
  if (kind === "work_item" && !common.safeParse(payload).success) return undefined;
  const { user, project } = common.parse(payload);
  const { intent, ...where } = isNote ? ofNote(noteEvent.parse(payload)) : ofIssue(issueEvent.parse(payload));
  if (!intent || isBot(user)) return undefined;
  const ref = { ...where, project: project.id, isPrivate: project.visibility_level === PRIVATE_PROJECT };
  const conversation = issueKey(ref);
  const key = keyFor(conversation, ref.isInternal ? INTERNAL : EVERYONE);
  return { id, intent, place: project.path_with_namespace, key, conversation, ref };
}

type Found = Pick<Ref, "iid" | "isInternal" | "note"> & { intent?: BotEvent["intent"] };

function ofIssue({ object_attributes: { iid, description, action }, changes }: z.infer<typeof issueEvent>): Found {
  const where = { iid, isInternal: false };
  if (isMarked(description)) return where;
  if (action === "open") return { ...where, intent: isCommand(description) ? "asked" : "unasked" };
  if (action !== "update") return where;
  if ("description" in changes) return { ...where, intent: "unasked" };
  return "confidential" in changes ? { ...where, intent: "refresh" } : where;
}

function ofNote({ user, issue, object_attributes: attributes }: z.infer<typeof noteEvent>): Found {
  const { id, note, action, system, internal } = attributes;
  const where = { iid: issue.iid, isInternal: internal === true, note: String(id) };
  if (system || isMarked(note)) return where;
  if (isCommand(note)) return { ...where, intent: "asked" };
  if (user.id === issue.author_id) return { ...where, intent: "unasked" };
  return action === "update" ? { ...where, intent: "refresh" } : where;
}
