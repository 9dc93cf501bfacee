import type { Gitlab } from "@gitbeaker/core";
import type { RequestOptions } from "@gitbeaker/requester-utils";
import { z } from "zod";
import { createJsonApi } from "../json-api.ts";
import { textSchema } from "../post-text.ts";
import type { GitLabSettings } from "./settings.ts";

export const userSchema = z.object({ id: z.number(), username: z.string(), bot: z.boolean().optional() });

export const issueSchema = z.object({
  iid: z.int(),
  description: textSchema,
  author: userSchema,
  confidential: z.boolean(),
  state: z.string(),
  web_url: z.url({ protocol: /^https?$/ }),
});

export const noteSchema = z.object({
  id: z.number(),
  body: textSchema,
  author: userSchema,
  system: z.boolean().default(false),
  internal: z.boolean().nullish(),
  /** The older name of `internal`. */
  confidential: z.boolean().nullish(),
});
export type Note = z.infer<typeof noteSchema>;

/** Events have no `bot` field, but GitLab's own names for access tokens and service accounts give them away. */
export const isBot = ({ username, bot }: z.infer<typeof userSchema>): boolean =>
  bot === true || /^(project|group)_\d+_bot|^service_account_|[-_]bot$/i.test(username);

/** Oldest first. */
export async function notesOf(gitlab: Gitlab, project: number | string, iid: number): Promise<Note[]> {
  const notes = await gitlab.IssueNotes.all(project, iid, { sort: "asc", orderBy: "created_at", perPage: 100 });
  return noteSchema.array().parse(notes);
}

export async function isPrivateProject({ Projects }: Gitlab, project: number | string): Promise<boolean> {
  return z.object({ visibility: z.string().optional() }).parse(await Projects.show(project)).visibility === "private";
}

/** Gitbeaker builds the requests. We send them, since its transport would repeat a failed post and follow redirects. */
export function createClients({ URL: host, TOKEN: token }: GitLabSettings): (signal: AbortSignal) => Promise<Gitlab> {
  const api = createJsonApi("GitLab");
  return async (signal) => {
    const { Gitlab } = await import("@gitbeaker/core");
    const { createRequesterFn } = await import("@gitbeaker/requester-utils");
    const requesterFn = createRequesterFn(
      async (_, request) => request,
      async (endpoint, request) => {
        const { prefixUrl = "", searchParams, method, headers = {}, body } = request as RequestOptions;
        const url = `${prefixUrl.replace(/\/$/, "")}/${endpoint}${searchParams ? `?${searchParams}` : ""}`;
        const response = await api(url, { method, headers, body, signal });
        return { body: Object(response.body), headers: Object.fromEntries(response.headers), status: 200 };
      },
    );
    return new Gitlab({ host, token, requesterFn });
  };
}
