import { createPrivateKey } from "node:crypto";
import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { baseUrl, flag, list, origins, readPrefixed, token } from "../settings.ts";

export const PUBLIC_API = "https://api.github.com";

/** Many secret stores hold one line only, so `\n` stands for a line break. */
const privateKey = z.string().transform((pem, context) => {
  try {
    return String(createPrivateKey(pem.replaceAll("\\n", "\n")).export({ type: "pkcs8", format: "pem" }));
  } catch {
    context.addIssue("must be the text of the App's .pem file");
    return z.NEVER;
  }
});

const schema = z.object({
  TOKEN: token.optional(),
  APP_ID: z.string().regex(/^\d+$/, "must be the App's number").transform(Number).optional(),
  PRIVATE_KEY: privateKey.optional(),
  API_URL: baseUrl.default(PUBLIC_API),
  DOWNLOAD_ORIGINS: origins,
  REPOSITORIES: list.pipe(z.array(z.string().regex(/^[\w.-]+\/([\w.-]+|\*)$/, "must list owner/name or owner/*"))),
  DRY_RUN: flag,
  LABELS: flag,
  NEEDS_INFO: flag,
  SAME_CAUSE: flag,
});

export type GitHubSettings = z.infer<typeof schema>;

export function readGitHubSettings(env: NodeJS.ProcessEnv): GitHubSettings {
  const settings = readPrefixed(env, "ROOTLINE_GITHUB_", schema);
  if ((settings.APP_ID === undefined) !== (settings.PRIVATE_KEY === undefined)) {
    throw new UsageError("ROOTLINE_GITHUB_APP_ID and ROOTLINE_GITHUB_PRIVATE_KEY must be set together.");
  }
  if (!settings.TOKEN && !settings.APP_ID) {
    throw new UsageError("Set ROOTLINE_GITHUB_TOKEN, or ROOTLINE_GITHUB_APP_ID and ROOTLINE_GITHUB_PRIVATE_KEY.");
  }
  return settings;
}

/** For a command that only reads, which GitHub also allows with no token. */
export function readGitHubAccess(env: NodeJS.ProcessEnv): Pick<GitHubSettings, "API_URL" | "TOKEN"> {
  return readPrefixed(env, "ROOTLINE_GITHUB_", schema.pick({ API_URL: true, TOKEN: true }));
}

/** Where the pages are: api.github.com has github.com, and Enterprise Server's HOST/api/v3 has HOST. */
export function webOrigin(apiUrl: string): string {
  const { origin, pathname } = new URL(apiUrl);
  return pathname === "/" ? origin.replace("//api.", "//") : origin;
}
