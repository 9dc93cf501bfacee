import { z } from "zod";
import type { Part } from "../../report/brief-parts.ts";
import { type AdfNode, renderAdf, renderWiki } from "../../report/jira.ts";
import { tolerate } from "../failures.ts";
import { createJsonApi } from "../json-api.ts";
import { richText } from "./plain-text.ts";
import type { JiraSettings } from "./settings.ts";

/** Cloud knows a user by `accountId`, and Data Center by `key` or `name`. */
export const userSchema = z
  .object({ accountId: z.string(), key: z.string(), name: z.string(), accountType: z.string() })
  .partial()
  .nullish()
  .transform((user) => ({
    id: user?.accountId ?? user?.key ?? user?.name,
    name: user?.name,
    isBot: user?.accountType === "app",
  }));

export const idSchema = z.union([z.string().regex(/^\d+$/), z.int().transform(String)]);

export const commentSchema = z.object({
  id: idSchema,
  body: richText,
  author: userSchema,
  /** The role or group that alone may read it. */
  visibility: z.object({ type: z.string(), value: z.string().optional(), identifier: z.string().optional() }).nullish(),
});
export type Comment = z.infer<typeof commentSchema>;

const commentPage = z.object({ comments: z.array(z.unknown()), total: z.int() });

export interface Jira {
  isCloud: boolean;
  authorization: string;
  /** `path` follows `/rest/api/<version>/`. */
  address(path: string): string;
  call(method: string, path: string, body?: object): Promise<unknown>;
  /** Oldest first, as Jira gives them. */
  comments(issue: string): Promise<unknown[]>;
  ownId(): Promise<string | undefined>;
  /** Whether people who are not signed in can browse the project. */
  isPublic(project: string): Promise<boolean>;
  render(parts: Part[]): AdfNode | string;
}

/** Jira has no hidden text, so the closing line of what we write is its mark. */
const REPLY_MARK = "Diagnosed by Rootline.";
const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1) ?? "";
export const isReply = (text: string): boolean => lastLine(text).startsWith(REPLY_MARK);
export const isMarked = (text: string): boolean => /^(Diagnosed|Filed) by Rootline\./.test(lastLine(text));

/** On a service desk, a comment without this goes to the customer. */
export const INTERNAL_COMMENT = [{ key: "sd.public.comment", value: { internal: true } }];

const SCOPED_TOKEN = "A token with scopes also needs ROOTLINE_JIRA_API_URL.";

export function createClients(settings: JiraSettings): (signal: AbortSignal) => Jira {
  const { URL: site, API_URL: base = site, EMAIL, TOKEN } = settings;
  const isCloud = EMAIL !== undefined;
  const api = createJsonApi("Jira", isCloud && base === site ? SCOPED_TOKEN : undefined);
  const authorization = isCloud ? `Basic ${Buffer.from(`${EMAIL}:${TOKEN}`).toString("base64")}` : `Bearer ${TOKEN}`;
  const headers = { authorization, "content-type": "application/json" };
  const address = (path: string): string => `${base}/rest/api/${isCloud ? 3 : 2}/${path}`;
  let ownId: string | undefined;

  return (signal) => {
    const call: Jira["call"] = async (method, path, body) =>
      (await api(address(path), { method, headers, body: body && JSON.stringify(body), signal })).body;
    return {
      isCloud,
      authorization,
      address,
      call,
      render: isCloud ? renderAdf : renderWiki,
      async comments(issue) {
        const all: unknown[] = [];
        for (;;) {
          const path = `issue/${issue}/comment?startAt=${all.length}&maxResults=100&orderBy=created`;
          const { comments, total } = commentPage.parse(await call("GET", path));
          all.push(...comments);
          if (comments.length === 0 || all.length >= total) return all;
        }
      },
      async isPublic(project) {
        const anonymously = api(`${site}/rest/api/2/project/${project}`, { headers: {}, signal });
        return (await anonymously.catch(tolerate())) !== undefined;
      },
      async ownId() {
        ownId ??= userSchema.parse(await call("GET", "myself")).id;
        return ownId;
      },
    };
  };
}
