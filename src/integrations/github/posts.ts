// Issues and comments, as both events and the API give them, and the calls that the bot and the tracker share.
import { z } from "zod";
import { tolerate } from "../failures.ts";
import { isMarked, textSchema } from "../post-text.ts";
import type { GitHub } from "./client.ts";

export const ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";
export type IssueParameters = { owner: string; repo: string; issue_number: number };

export const userSchema = z.object({ login: z.string(), type: z.string().optional() }).nullish();

export const labelSchema = z.union([
  z.string().transform((name) => ({ name })),
  z.object({ name: z.string().default("") }),
]);

export const issueSchema = z.object({
  number: z.int(),
  body: textSchema,
  user: userSchema,
  pull_request: z.object({ url: z.string().nullish() }).nullish(),
  labels: z.array(labelSchema).optional(),
});

export const commentSchema = z.object({
  id: z.number(),
  body: textSchema,
  user: userSchema,
  performed_via_github_app: z.object({ id: z.number() }).nullish(),
});

export type Issue = z.infer<typeof issueSchema>;
export type Comment = z.infer<typeof commentSchema>;

export const isBot = (user: z.infer<typeof userSchema>): boolean =>
  user?.type === "Bot" || (user?.login.endsWith("[bot]") ?? false);

export async function commentsOf(github: GitHub, place: IssueParameters): Promise<Comment[]> {
  const comments: Comment[] = [];
  for await (const comment of github.list(`GET ${ISSUE}/comments`, place, commentSchema)) comments.push(comment);
  return comments;
}

export async function isPrivateRepository(github: GitHub, place: { owner: string; repo: string }): Promise<boolean> {
  return z.object({ private: z.boolean() }).parse(await github.call("GET /repos/{owner}/{repo}", place)).private;
}

/** Tests whether we wrote a comment. Anyone can copy our mark, so the author is checked too. */
export function createAuthorCheck(github: GitHub, appId?: number): (comment: Comment) => Promise<boolean> {
  let currentUser: Promise<unknown> | undefined;
  return async ({ body, user, performed_via_github_app: app }) => {
    if (!isMarked(body)) return false;
    if (appId !== undefined && app) return app.id === appId;
    // An installation's token, as in Actions, belongs to no user.
    currentUser ??= github.call("GET /user", {}).catch(tolerate(403, 404));
    const me = await currentUser;
    return me ? z.object({ login: z.string() }).parse(me).login === user?.login : user?.type === "Bot";
  };
}
