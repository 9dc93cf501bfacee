// Which parts of an issue go into a diagnosis, where some comments are for fewer readers than the issue is.
import type { Text } from "./adapter.ts";
import { isCommand } from "./post-text.ts";

interface Post {
  id: string;
  author: string | undefined;
  /** Plain text or Markdown. */
  text: string;
  /** Written by a bot, by the service itself, or by us. */
  isAutomatic: boolean;
  /** Who may read it: `EVERYONE` who can read the issue, or the name of a smaller group. */
  audience: string;
}

interface Selection {
  texts: Text[];
  isAsked: boolean;
  /** Whether the issue's own description and attachments are part of it. */
  withIssue: boolean;
  /** The ids of the comments among the texts. */
  comments: string[];
}

export const EVERYONE = "";

/** Each audience has a reply of its own, so that nothing is quoted to more readers than it was written for. */
export const keyFor = (issue: string, audience: string): string => (audience ? `${issue} ${audience}` : issue);

/**
 * Selects the description, the reporter's comments, the comments with the command, and the one above a bare command.
 * Other people's logs are taken for other incidents. For a restricted audience it selects only that audience's comments,
 * until one of them holds the command.
 */
export function selectTexts(audience: string, issue: Omit<Post, "id" | "audience">, all: Post[]): Selection {
  const visible = all.filter((post) => !post.isAutomatic && [EVERYONE, audience].includes(post.audience));
  const asks = (post: Post): boolean => post.audience === audience && isCommand(post.text);
  const isBareCommand = (next?: Post): boolean =>
    next !== undefined && asks(next) && !/\n|:\/\/|[(/]uploads\//.test(next.text.trim());
  const isAsked = visible.some(asks) || (audience === EVERYONE && !issue.isAutomatic && isCommand(issue.text));
  const withIssue = audience === EVERYONE || isAsked;
  const isReporters = ({ author }: Post): boolean => author !== undefined && author === issue.author;
  const comments = visible
    .filter((post, index) => isReporters(post) || isCommand(post.text) || isBareCommand(visible[index + 1]))
    .filter((post) => withIssue || post.audience === audience);
  return {
    texts: [
      // A bot's issue is read only when a person asks.
      ...(withIssue && (isAsked || !issue.isAutomatic) ? [{ name: "issue", text: issue.text }] : []),
      ...comments.map(({ id, text }) => ({ name: `comment-${id}`, text })),
    ],
    isAsked,
    withIssue,
    comments: comments.map(({ id }) => id),
  };
}
