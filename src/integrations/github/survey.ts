import { z } from "zod";
import { messageOf } from "../../core/errors.ts";
import { redactText } from "../../intake/redact/index.ts";
import { confidentCause } from "../../report/brief.ts";
import type { Surveyed } from "../../report/survey.ts";
import { gather } from "../gather.ts";
import { DOWNLOAD_ATTEMPTS } from "../reply-flow.ts";
import type { Fetching } from "./attachments.ts";
import { commentsOf, isPrivateRepository, issueSchema } from "./posts.ts";
import { logsOf } from "./reply-target.ts";
import { webOrigin } from "./settings.ts";
import { type Diagnose, withRetries } from "./without-server.ts";

export const listedSchema = issueSchema.extend({ title: z.string(), comments: z.number() });
type Listed = z.infer<typeof listedSchema>;

/** Diagnoses each open issue of `owner/name`, and changes nothing. GitHub asks for one request at a time. */
export async function surveyIssues(
  repository: string,
  given: Omit<Fetching, "isPrivate">,
  diagnose: Diagnose,
  onRetry: (message: string) => void,
): Promise<Surveyed[]> {
  const { github, settings } = given;
  const [owner = "", repo = ""] = repository.split("/");
  const fetching = {
    ...given,
    isPrivate: await withRetries(() => isPrivateRepository(github, { owner, repo }), onRetry),
  };

  async function listOpen(): Promise<Listed[]> {
    // Keyed by number: an issue that is opened meanwhile shifts the pages, and another is then listed twice.
    const issues = new Map<number, Listed>();
    const all = github.list("GET /repos/{owner}/{repo}/issues", { owner, repo, state: "open" }, listedSchema);
    for await (const issue of all) if (!issue.pull_request) issues.set(issue.number, issue);
    return [...issues.values()];
  }

  async function outcomeOf(issue: Listed, attempt: number): Promise<Omit<Surveyed, "number" | "title" | "url">> {
    const comments = issue.comments > 0 ? await commentsOf(github, { owner, repo, issue_number: issue.number }) : [];
    const logs = await logsOf(issue, comments, fetching);
    const { result: diagnosed, unread } = await gather(logs, diagnose, { willRetry: attempt < DOWNLOAD_ATTEMPTS });
    const cause = confidentCause(diagnosed.result);
    const { verdict } = diagnosed.result;
    return {
      verdict: verdict === "diagnosed" && !cause ? "unexplained" : verdict,
      cause: cause && { id: cause.id, title: cause.title },
      unread,
    };
  }

  const surveyed: Surveyed[] = [];
  for (const issue of await withRetries(listOpen, onRetry)) {
    const { number } = issue;
    const outcome = await withRetries((attempt) => outcomeOf(issue, attempt), onRetry).catch((error) => ({
      verdict: "failed" as const,
      unread: [{ name: "issue", reason: messageOf(error) }],
    }));
    const url = `${webOrigin(settings.API_URL)}/${repository}/issues/${number}`;
    surveyed.push({ number, title: redactText(issue.title), url, ...outcome });
  }
  return surveyed;
}
