import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { renderGitHub } from "../../report/brief-markdown.ts";
import type { Part } from "../../report/brief-parts.ts";
import { unlessGone } from "../failures.ts";
import { createClients } from "../github/client.ts";
import { commentSchema, commentsOf, createAuthorCheck, isPrivateRepository } from "../github/posts.ts";
import { readGitHubSettings } from "../github/settings.ts";
import { FILED, type Tracker, type TrackerSettings } from "./tracker.ts";

const ISSUES = "/repos/{owner}/{repo}/issues";
export const issueSchema = commentSchema.extend({
  number: z.int(),
  state: z.string(),
  html_url: z.url({ protocol: /^https?$/ }),
});

const render = (parts: Part[]): string => `${FILED}\n${renderGitHub(parts)}`;

export function gitHubTracker(env: NodeJS.ProcessEnv, { place, labels, installationId }: TrackerSettings): Tracker {
  const settings = readGitHubSettings(env);
  const appId = installationId === undefined ? undefined : settings.APP_ID;
  if (!settings.TOKEN && appId === undefined) {
    throw new UsageError("To file issues as a GitHub App, set ROOTLINE_TRACKER_INSTALLATION_ID too.");
  }
  const [owner = "", repo = ""] = place.split("/");
  const clientOf = createClients(settings);
  const at = (id: string) => ({ owner, repo, issue_number: Number(id) });
  const tracked = ({ number, html_url: url }: z.infer<typeof issueSchema>) => ({
    id: String(number),
    name: `#${number}`,
    url,
  });

  return {
    service: "GitHub",
    site: settings.API_URL,
    dryRun: settings.DRY_RUN,
    async connect(signal) {
      const github = clientOf(installationId, signal);
      return {
        isPrivate: () => isPrivateRepository(github, { owner, repo }),
        async readOpen(id) {
          const found = await github.call(`GET ${ISSUES}/{issue_number}`, at(id)).catch(unlessGone);
          const issue = issueSchema.optional().parse(found);
          // Another number means that it was transferred to another repository.
          if (issue?.state !== "open" || issue.number !== Number(id)) return undefined;
          return { description: issue.body, comments: (await commentsOf(github, at(id))).map(({ body }) => body) };
        },
        async findOpen(mark) {
          const isOurs = createAuthorCheck(github, appId);
          const newest = await github.call(`GET ${ISSUES}`, { owner, repo, state: "open", per_page: 100 });
          for (const issue of issueSchema.array().parse(newest)) {
            if (issue.body.includes(mark) && (await isOurs(issue))) return tracked(issue);
          }
          return undefined;
        },
        async create(title, body) {
          const created = await github.call(`POST ${ISSUES}`, { owner, repo, title, body: render(body), labels });
          return tracked(issueSchema.parse(created));
        },
        comment: (id, body) => github.call(`POST ${ISSUES}/{issue_number}/comments`, { ...at(id), body: render(body) }),
      };
    },
  };
}
