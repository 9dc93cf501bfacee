import { z } from "zod";
import { briefOf } from "../../report/brief.ts";
import type { AdfNode } from "../../report/jira.ts";
import type { Attachment, ReplyTarget } from "../adapter.ts";
import { type DownloadLimits, download } from "../download.ts";
import { unlessGone } from "../failures.ts";
import { EVERYONE, keyFor, selectTexts } from "../issue-thread.ts";
import { commentSchema, INTERNAL_COMMENT, idSchema, isMarked, isReply, type Jira, userSchema } from "./client.ts";
import { audienceOf, type Ref } from "./events.ts";
import { richText } from "./plain-text.ts";
import type { JiraSettings } from "./settings.ts";

interface Fetching {
  jira: Jira;
  settings: JiraSettings;
  limits: DownloadLimits;
  signal: AbortSignal;
}

const fileSchema = z.object({
  id: idSchema,
  filename: z.string(),
  mimeType: z.string().nullish(),
  content: z.string().optional(),
  author: userSchema,
});

const fieldsSchema = z.object({
  description: richText,
  reporter: userSchema,
  attachment: z.array(fileSchema).nullish(),
  security: z.unknown().optional(),
  project: z.object({ projectTypeKey: z.string().optional() }).optional(),
});

/** Reads the issue as it is now, so that the order in which its events arrive does not matter. */
export async function openIssue(ref: Ref, fetching: Fetching): Promise<ReplyTarget<AdfNode | string> | undefined> {
  const { jira, settings } = fetching;
  const path = `issue/${ref.issue}`;
  const issue = await jira.call("GET", `${path}?fields=${Object.keys(fieldsSchema.shape)}`);
  const { fields } = z.object({ fields: fieldsSchema }).parse(issue);
  const comments = commentSchema.array().parse(await jira.comments(ref.issue));
  const isBot = (user: z.infer<typeof userSchema>): boolean =>
    user.isBot || settings.BOTS.some((bot) => bot === user.id || bot === user.name);
  const trigger = comments.find(({ id }) => id === ref.comment?.id);
  const { visibility } = trigger ?? ref.comment ?? {};
  const audience = audienceOf({ visibility });
  const { description, reporter } = fields;
  const posts = comments.map((comment) => ({
    id: comment.id,
    author: comment.author.id,
    text: comment.body,
    isAutomatic: isBot(comment.author) || isMarked(comment.body),
    audience: audienceOf(comment),
  }));
  const isAutomatic = isBot(reporter) || isMarked(description);
  const selected = selectTexts(audience, { author: reporter.id, text: description, isAutomatic }, posts);

  async function findReply(): Promise<string | undefined> {
    const marked = comments.filter((comment) => isReply(comment.body) && audienceOf(comment) === audience);
    // Anyone can write our mark, so its author counts too.
    const ownId = marked.length > 0 ? await jira.ownId() : undefined;
    return marked.find(({ author }) => ownId !== undefined && author.id === ownId)?.id;
  }
  // A comment that is not diagnosed, or a bot's issue, may update a reply but never causes the first one.
  const isOnlyForUpdate = trigger ? !selected.comments.includes(trigger.id) : isAutomatic && !selected.isAsked;
  if (isOnlyForUpdate && !(await findReply())) return undefined;

  /** A file counts as part of the issue, unless only restricted comments name it: then it is for their audience. */
  function isRead({ filename, mimeType, author }: z.infer<typeof fileSchema>): boolean {
    if (/^(image|video|audio)\//.test(mimeType ?? "") || (isBot(author) && !selected.isAsked)) return false;
    const audiences = posts.filter((post) => !post.isAutomatic && post.text.includes(filename)).map((p) => p.audience);
    const isForEveryone = audiences.length === 0 || audiences.includes(EVERYONE) || description.includes(filename);
    return isForEveryone ? selected.withIssue : audiences.includes(audience);
  }
  const files = (fields.attachment ?? []).filter(isRead).sort((a, b) => Number(a.id) - Number(b.id));
  // Agents' notes and files are read too, so nothing that we say may reach the customer.
  const isServiceDesk = fields.project?.projectTypeKey === "service_desk";
  const restriction = {
    // Cloud gives a group's name and id, and takes only one of them.
    ...(visibility && {
      visibility: visibility.value ? { type: visibility.type, value: visibility.value } : visibility,
    }),
    ...(isServiceDesk && { properties: INTERNAL_COMMENT }),
  };
  const write = (method: string, to: string, body: unknown) => jira.call(method, to, { body, ...restriction });
  const confidential = Boolean(fields.security) || isServiceDesk || audience !== EVERYONE;

  return {
    key: keyFor(ref.issue, audience),
    wantsAnswer: selected.isAsked,
    confidential,
    isTeamOnly: confidential,
    texts: selected.texts,
    attachments: files.map((file) => attachmentOf(file, fetching)),
    render: (answer) => jira.render(briefOf(answer)),
    findReply,
    post: async (body) => commentSchema.pick({ id: true }).parse(await write("POST", `${path}/comment`, body)).id,
    update: async (id, body) => (await write("PUT", `${path}/comment/${id}`, body).catch(unlessGone)) !== undefined,
  };
}

function attachmentOf(file: z.infer<typeof fileSchema>, { jira, settings, limits, signal }: Fetching): Attachment {
  const hosts = [
    { origin: new URL(jira.address("")).origin, headers: { authorization: jira.authorization } },
    ...settings.DOWNLOAD_ORIGINS.map((origin) => ({ origin })),
  ];
  // Without `redirect=false`, Cloud sends the download on to its media hosts.
  const address = jira.isCloud ? jira.address(`attachment/content/${file.id}?redirect=false`) : (file.content ?? "");
  return { id: file.id, name: file.filename, open: () => download(address, { hosts, limits, signal }) };
}
