import { z } from "zod";
import { isSameSecret, sha256 } from "../../core/hash.ts";
import { briefOf } from "../../report/brief.ts";
import { renderGitLab } from "../../report/brief-markdown.ts";
import type { Adapter, Delivery, Integration, ReplyTarget } from "../adapter.ts";
import type { DownloadLimits } from "../download.ts";
import { unlessGone } from "../failures.ts";
import { EVERYONE, keyFor, selectTexts } from "../issue-thread.ts";
import { isMarked, markOf } from "../post-text.ts";
import { hmacSha256, isFresh } from "../signature.ts";
import { createClients, isBot, isPrivateProject, issueSchema, type Note, notesOf, userSchema } from "./client.ts";
import { eventOf, INTERNAL, issueKey, type Ref, refSchema } from "./events.ts";
import { type GitLabSettings, readGitLabSettings } from "./settings.ts";
import { uploadsIn } from "./uploads.ts";

export const gitlab: Integration = {
  name: "gitlab",
  path: "/integrations/gitlab",
  configure(env, { downloadLimits }) {
    const isOn = env.ROOTLINE_GITLAB_WEBHOOK_SECRET?.trim() || env.ROOTLINE_GITLAB_SIGNING_TOKEN?.trim();
    return isOn ? createAdapter(readGitLabSettings(env), downloadLimits) : undefined;
  },
};

function isFromGitLab({ headers, body }: Delivery, { WEBHOOK_SECRET, SIGNING_TOKEN }: GitLabSettings): boolean {
  const signatures = headers.get("webhook-signature");
  if (!SIGNING_TOKEN || signatures === null) {
    return WEBHOOK_SECRET !== undefined && isSameSecret(headers.get("x-gitlab-token"), WEBHOOK_SECRET);
  }
  const key = Buffer.from(SIGNING_TOKEN.slice("whsec_".length), "base64");
  const timestamp = headers.get("webhook-timestamp");
  const expected = `v1,${hmacSha256(key, `${headers.get("webhook-id")}.${timestamp}.`, body).toString("base64")}`;
  return isFresh(timestamp) && signatures.split(" ").some((signature) => isSameSecret(signature, expected));
}

const audienceOf = ({ internal, confidential }: Note): string => (internal || confidential ? INTERNAL : EVERYONE);

function createAdapter(settings: GitLabSettings, limits: DownloadLimits): Adapter<Ref> {
  const clientOf = createClients(settings);
  let ownId: number | undefined;

  async function open(ref: Ref, signal: AbortSignal): Promise<ReplyTarget<string>> {
    const { project, iid } = ref;
    const client = await clientOf(signal);
    const issue = issueSchema.parse(await client.Issues.show(iid, { projectId: project }));
    const notes = await notesOf(client, project, iid);
    // Older servers' events do not say that a note is internal.
    const trigger = notes.find(({ id }) => String(id) === ref.note);
    const audience = ref.isInternal ? INTERNAL : trigger ? audienceOf(trigger) : EVERYONE;
    const { description, author } = issue;
    const { texts, isAsked } = selectTexts(
      audience,
      { author: author.username, text: description, isAutomatic: isBot(author) || isMarked(description) },
      notes.map((note) => ({
        id: String(note.id),
        author: note.author.username,
        text: note.body,
        isAutomatic: note.system || isBot(note.author) || isMarked(note.body),
        audience: audienceOf(note),
      })),
    );

    return {
      key: keyFor(issueKey(ref), audience),
      wantsAnswer: isAsked,
      confidential: ref.isPrivate || issue.confidential || audience === INTERNAL,
      // Anyone can open a confidential issue in a public project.
      isTeamOnly: ref.isPrivate || audience === INTERNAL,
      texts,
      attachments: uploadsIn(texts, { settings, project, limits, signal }),
      render: (answer) => `${markOf()}\n${renderGitLab(briefOf(answer))}`,

      async findReply() {
        const marked = notes.filter((note) => note.body.startsWith(markOf()) && audienceOf(note) === audience);
        if (marked.length === 0) return undefined;
        // Anyone can write our mark, so its author counts too.
        ownId ??= userSchema.parse(await client.Users.showCurrentUser()).id;
        return marked.find((note) => note.author.id === ownId)?.id.toString();
      },

      async post(body) {
        const created = await client.IssueNotes.create(project, iid, body, { internal: audience === INTERNAL });
        return String(z.object({ id: z.number() }).parse(created).id);
      },

      update: async (id, body) =>
        (await client.IssueNotes.edit(project, iid, Number(id), { body }).catch(unlessGone)) !== undefined,
    };
  }

  return {
    dryRun: settings.DRY_RUN,
    allowed: settings.PROJECTS,
    ref: refSchema,
    verify: (delivery) => isFromGitLab(delivery, settings),
    parse({ headers, body }) {
      const id = headers.get("webhook-id") ?? headers.get("idempotency-key");
      return { event: eventOf(id ?? sha256(body), JSON.parse(body.toString())) };
    },
    open,
    async refOf({ conversation, replyId }, signal) {
      const [project = 0, iid = 0] = conversation.split("#").map(Number);
      const isPrivate = await isPrivateProject(await clientOf(signal), project);
      return { project, iid, isPrivate, isInternal: false, note: replyId };
    },
  };
}
