import { z } from "zod";
import { type Answer, confidentCause } from "../../report/brief.ts";
import { renderGitHubReply } from "../../report/brief-markdown.ts";
import type { ReplyTarget } from "../adapter.ts";
import { Refused, tolerate } from "../failures.ts";
import { EVERYONE, selectTexts } from "../issue-thread.ts";
import { isCommand, isMarked, markOf } from "../post-text.ts";
import { attachmentsIn, type Fetching } from "./attachments.ts";
import type { GitHub } from "./client.ts";
import type { Ref } from "./events.ts";
import {
  type Comment,
  commentsOf,
  createAuthorCheck,
  ISSUE,
  type Issue,
  type IssueParameters,
  isBot,
  issueSchema,
} from "./posts.ts";
import { type GitHubSettings, webOrigin } from "./settings.ts";

const COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";
const LABEL_PREFIX = "rootline: ";
const LONGEST_LABEL = 50;

/** The texts and attachments of an issue that go into its diagnosis. */
export async function logsOf(issue: Issue, comments: Comment[], fetching: Fetching) {
  const posts = comments.map(({ id, user, body }) => ({
    id: String(id),
    author: user?.login,
    text: body,
    isAutomatic: isBot(user) || isMarked(body),
    audience: EVERYONE,
  }));
  // Events for a bot's issue were dropped already, so if this is one, a person has asked about it.
  const { texts } = selectTexts(EVERYONE, { author: issue.user?.login, text: issue.body, isAutomatic: false }, posts);
  const bodies = texts.map(({ text }) => text);
  return { texts, attachments: await attachmentsIn(bodies, fetching) };
}

/** Reads the issue as it is now, so that the order in which its events arrive does not matter. */
export async function openIssue(ref: Ref, settings: GitHubSettings, fetching: Fetching): Promise<ReplyTarget<string>> {
  const { github } = fetching;
  const { owner, repo, number } = ref;
  const place = { owner, repo, issue_number: number };
  const current = await github.call(`GET ${ISSUE}`, place).catch(tolerate(404));
  const issue = current ? issueSchema.parse(current) : { ...ref.issue, body: ref.issue.body.text };
  const comments = (await commentsOf(github, place).catch(tolerate(404))) ?? [];
  if (ref.comment && !comments.some(({ id }) => id === ref.comment?.id)) {
    comments.push({ ...ref.comment, body: ref.comment.body.text });
  }
  const { texts, attachments } = await logsOf(issue, comments, fetching);
  const isCommentRead = texts.some(({ name }) => name === `comment-${ref.comment?.id}`);
  const heldSecret = ref.issue.body.heldSecret || (isCommentRead && ref.comment?.body.heldSecret);
  const isOurs = createAuthorCheck(github, ref.installationId === undefined ? undefined : settings.APP_ID);

  return {
    version: ref.receivedAt,
    wantsAnswer: texts.some(({ text }) => isCommand(text)),
    wantsLog: settings.NEEDS_INFO && !issue.pull_request,
    wantsSameCause: settings.SAME_CAUSE,
    confidential: ref.isPrivate,
    isTeamOnly: ref.isPrivate,
    texts: texts.map((text) => ({ ...text, heldSecret })),
    attachments,

    render: (answer) =>
      `${markOf(confidentCause(answer.diagnosis)?.id)}\n${renderGitHubReply(answer, webOrigin(settings.API_URL))}`,

    async findReply() {
      for (const comment of comments) if (await isOurs(comment)) return String(comment.id);
      return undefined;
    },

    async post(body) {
      const created = await github.call(`POST ${ISSUE}/comments`, { ...place, body }).catch((error) => {
        // Right after an event, a 404 more likely means that GitHub's API lags than that the issue is gone.
        if (!current && error instanceof Refused && error.code === 404) throw new Error(error.message);
        throw error;
      });
      return String(z.object({ id: z.number() }).parse(created).id);
    },

    async update(id, body) {
      const edit = github.call(`PATCH ${COMMENT}`, { owner, repo, comment_id: Number(id), body });
      return (await edit.catch(tolerate(404))) !== undefined;
    },

    async followUp(answer, isChanged) {
      if (ref.comment && isCommand(ref.comment.body.text)) {
        // Shows that the command was heard, since the reply may be far up the page. Reacting twice is harmless.
        const reaction = { owner, repo, comment_id: ref.comment.id, content: "eyes" } as const;
        await github.call(`POST ${COMMENT}/reactions`, reaction).catch(tolerate(403, 404, 422));
      }
      // Only on a change, so that a label which a maintainer took off stays off.
      if (settings.LABELS && isChanged) await relabel(github, place, issue, answer);
    },
  };
}

async function relabel(
  github: GitHub,
  place: IssueParameters,
  { labels = [] }: Issue,
  { diagnosis }: Answer,
): Promise<void> {
  const cause = confidentCause(diagnosis);
  const wanted = cause && `${LABEL_PREFIX}${cause.id}`.slice(0, LONGEST_LABEL);
  for (const { name } of labels) {
    if (!name.startsWith(LABEL_PREFIX) || name === wanted) continue;
    await github.call(`DELETE ${ISSUE}/labels/{name}`, { ...place, name }).catch(tolerate(404));
  }
  if (wanted && !labels.some(({ name }) => name === wanted)) {
    await github.call(`POST ${ISSUE}/labels`, { ...place, labels: [wanted] });
  }
}
