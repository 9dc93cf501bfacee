import type { z } from "zod";
import { renderGitLab } from "../../report/brief-markdown.ts";
import type { Part } from "../../report/brief-parts.ts";
import { unlessGone } from "../failures.ts";
import { createClients, isPrivateProject, issueSchema, notesOf } from "../gitlab/client.ts";
import { readGitLabSettings } from "../gitlab/settings.ts";
import { FILED, type Tracker, type TrackerSettings } from "./tracker.ts";

const render = (parts: Part[]): string => `${FILED}\n${renderGitLab(parts)}`;
const tracked = ({ iid, web_url: url }: z.infer<typeof issueSchema>) => ({ id: String(iid), name: `#${iid}`, url });

export function gitLabTracker(env: NodeJS.ProcessEnv, { place: projectId, labels }: TrackerSettings): Tracker {
  const settings = readGitLabSettings(env);
  const clientOf = createClients(settings);
  return {
    service: "GitLab",
    site: settings.URL,
    dryRun: settings.DRY_RUN,
    async connect(signal) {
      const gitlab = await clientOf(signal);
      return {
        isPrivate: () => isPrivateProject(gitlab, projectId),
        async readOpen(id) {
          const found = await gitlab.Issues.show(Number(id), { projectId }).catch(unlessGone);
          const issue = issueSchema.optional().parse(found);
          if (issue?.state !== "opened") return undefined;
          const notes = await notesOf(gitlab, projectId, issue.iid);
          return { description: issue.description, comments: notes.map(({ body }) => body) };
        },
        async findOpen(mark) {
          const query = { projectId, state: "opened", scope: "created_by_me", perPage: 100, page: 1 } as const;
          const newest = issueSchema.array().parse(await gitlab.Issues.all(query));
          return newest.filter(({ description }) => description.includes(mark)).map(tracked)[0];
        },
        async create(title, body) {
          const fields = { description: render(body), labels: labels.join(",") };
          return tracked(issueSchema.parse(await gitlab.Issues.create(projectId, title, fields)));
        },
        comment: (id, body) => gitlab.IssueNotes.create(projectId, Number(id), render(body)),
      };
    },
  };
}
