import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { baseUrl, flag, list, origins, readPrefixed, token } from "../settings.ts";

const PROJECT_KEY = /^[A-Z][A-Z\d_]*$/i;

const schema = z.object({
  URL: z.string().pipe(baseUrl),
  /** Where calls go, when that is not the site. */
  API_URL: baseUrl.optional(),
  /** Set for Cloud, and unset for Data Center. */
  EMAIL: z.email("must be the account's email address").optional(),
  TOKEN: token,
  PROJECTS: list.pipe(z.array(z.string().regex(PROJECT_KEY, "must list project keys, such as OPS"))),
  /** Data Center does not say which accounts are bots. */
  BOTS: list,
  DOWNLOAD_ORIGINS: origins,
  DRY_RUN: flag,
});

export type JiraSettings = z.infer<typeof schema>;

export function readJiraSettings(env: NodeJS.ProcessEnv): JiraSettings {
  const settings = readPrefixed(env, "ROOTLINE_JIRA_", schema);
  if (!settings.EMAIL && new URL(settings.URL).hostname.endsWith(".atlassian.net")) {
    throw new UsageError("ROOTLINE_JIRA_EMAIL must be set too, for Jira Cloud.");
  }
  return settings;
}
