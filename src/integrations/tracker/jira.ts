import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { unlessGone } from "../failures.ts";
import { createClients, INTERNAL_COMMENT, idSchema, type Jira, userSchema } from "../jira/client.ts";
import { readJiraSettings } from "../jira/settings.ts";
import type { Tracker, TrackerSettings } from "./tracker.ts";

const namedSchema = z.object({ id: idSchema, key: z.string() });
/** As JSON, because a link's address is not part of a document's plain text. */
const description = z.unknown().transform((value) => JSON.stringify(value ?? ""));
const foundSchema = namedSchema.extend({ fields: z.object({ description }) });
const fieldsSchema = z.object({
  description,
  status: z.object({ statusCategory: z.object({ key: z.string() }) }),
  creator: userSchema,
});
const issueSchema = namedSchema.extend({ fields: fieldsSchema });
const fetchedSchema = z.object({ issues: z.array(issueSchema).default([]) });
type Found = z.infer<typeof foundSchema>;

/** The most that `issue/bulkfetch` takes. */
const KEYS_AT_ONCE = 100;
const isOpen = ({ status }: z.infer<typeof fieldsSchema>): boolean => status.statusCategory.key !== "done";

export function jiraTracker(env: NodeJS.ProcessEnv, { place, labels, issueType }: TrackerSettings): Tracker {
  const settings = readJiraSettings(env);
  if (new URL(settings.URL).hostname === "api.atlassian.com") {
    throw new UsageError(
      "Links to issues need your site in ROOTLINE_JIRA_URL. Move this address to ROOTLINE_JIRA_API_URL.",
    );
  }
  const clientOf = createClients(settings);
  const project = place.toUpperCase();
  const tracked = ({ id, key }: z.infer<typeof namedSchema>) => ({
    id,
    name: key,
    url: `${settings.URL}/browse/${encodeURIComponent(key)}`,
  });

  return {
    service: "Jira",
    site: settings.URL,
    dryRun: settings.DRY_RUN,
    async connect(signal) {
      const jira = clientOf(signal);
      return {
        isPrivate: async () => !(await jira.isPublic(project)),
        async readOpen(id) {
          const found = await jira.call("GET", `issue/${id}?fields=description,status`).catch(unlessGone);
          const fields = issueSchema.optional().parse(found)?.fields;
          if (!fields || !isOpen(fields)) return undefined;
          const comments = await jira.comments(id);
          return { description: fields.description, comments: comments.map((comment) => JSON.stringify(comment)) };
        },
        async findOpen(mark) {
          const isMarked = ({ fields }: Found) => fields.description.includes(mark);
          const indexed = await search(jira, project, "AND creator = currentUser() AND statusCategory != Done", 100);
          const found = indexed.find(isMarked) ?? (jira.isCloud ? await newestByKey(jira, project) : []).find(isMarked);
          return found && tracked(found);
        },
        async create(summary, body) {
          const fields = {
            project: { key: project },
            issuetype: { name: issueType },
            summary,
            description: jira.render(body),
            // Jira refuses a field that is not on the project's screen, even an empty one.
            labels: labels.length > 0 ? labels : undefined,
          };
          return tracked(namedSchema.parse(await jira.call("POST", "issue", { fields })));
        },
        comment: (id, parts) =>
          jira.call("POST", `issue/${id}/comment`, { body: jira.render(parts), properties: INTERNAL_COMMENT }),
      };
    },
  };
}

/** Newest first. */
async function search(jira: Jira, project: string, conditions: string, limit: number): Promise<Found[]> {
  const jql = `project = "${project}" ${conditions} ORDER BY created DESC`;
  const query = new URLSearchParams({ jql, fields: "description", maxResults: String(limit) });
  const found = await jira.call("GET", `${jira.isCloud ? "search/jql" : "search"}?${query}`);
  return z.object({ issues: z.array(foundSchema) }).parse(found).issues;
}

/**
 * Our open issues that Cloud's search may not have indexed yet. Reading by key does not lag, and keys count up, so this
 * reads on from the newest indexed key. It starts a little earlier, since issues are indexed in no fixed order.
 */
async function newestByKey(jira: Jira, project: string): Promise<Found[]> {
  const [newest] = await search(jira, project, "", 1);
  const start = Math.max(1, Number(newest?.key.split("-").at(-1) ?? 0) - KEYS_AT_ONCE / 2);
  const ownId = await jira.ownId();
  const ours: Found[] = [];
  for (let first = start; ; first += KEYS_AT_ONCE) {
    const issueIdsOrKeys = Array.from({ length: KEYS_AT_ONCE }, (_, index) => `${project}-${first + index}`);
    const body = { issueIdsOrKeys, fields: Object.keys(fieldsSchema.shape) };
    const { issues } = fetchedSchema.parse(await jira.call("POST", "issue/bulkfetch", body));
    if (issues.length === 0) return ours;
    ours.push(...issues.filter(({ fields }) => fields.creator.id === ownId && isOpen(fields)));
  }
}
