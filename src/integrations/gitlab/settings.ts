import { z } from "zod";
import { baseUrl, flag, list, origins, readPrefixed, token } from "../settings.ts";

const schema = z.object({
  // No default, so that a self-managed server's token is never sent to gitlab.com by oversight.
  URL: z
    .string()
    .pipe(baseUrl)
    .transform((url) => url.replace(/\/api\/v4$/, "")),
  TOKEN: token,
  WEBHOOK_SECRET: z.string().optional(),
  SIGNING_TOKEN: z
    .string()
    .regex(/^whsec_[A-Za-z\d+/]{16,}={0,2}$/, "must be the webhook's signing token, which starts with whsec_")
    .optional(),
  PROJECTS: list.pipe(z.array(z.string().regex(/^([\w.-]+\/)+([\w.-]+|\*)$/, "must list group/project or group/*"))),
  DOWNLOAD_ORIGINS: origins,
  DRY_RUN: flag,
});

export type GitLabSettings = z.infer<typeof schema>;

export function readGitLabSettings(env: NodeJS.ProcessEnv): GitLabSettings {
  return readPrefixed(env, "ROOTLINE_GITLAB_", schema);
}
