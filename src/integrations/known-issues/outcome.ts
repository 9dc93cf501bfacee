// Updates a known issue's `state` from what the GitHub API says of the issue or pull request.
import { z } from "zod";
import type { PatternFile } from "../../catalog/schema.ts";
import { labelSchema, userSchema } from "../github/posts.ts";

export type RecordedIssue = PatternFile["knownIssues"][number];
type State = RecordedIssue["state"];

export const threadSchema = z.object({
  html_url: z.url({ protocol: /^https?$/ }),
  state: z.enum(["open", "closed"]),
  state_reason: z.string().nullish(),
  labels: z.array(labelSchema).default([]),
  user: userSchema,
  closed_by: userSchema,
  author_association: z.string().nullish(),
  pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
});
export type Thread = z.infer<typeof threadSchema>;

interface Outcome {
  state: State;
  /** Why it changed, or why someone should read the thread again. */
  note?: string;
}

/**
 * A state that someone chose by reading the thread stays, unless the thread's record contradicts it:
 * the API cannot tell that a closed thread holds a workaround.
 */
export function outcomeOf({ state, fixedIn }: RecordedIssue, thread: Thread): Outcome {
  if (thread.state === "closed") {
    const isMerged = Boolean(thread.pull_request?.merged_at);
    return state === "open" || (state === "stale" && isMerged) ? closingOf(thread) : { state };
  }
  if (state !== "fixed" && state !== "stale") return { state };
  if (fixedIn) return { state, note: `open on GitHub; check that ${fixedIn} still fixes it` };
  return { state: "open", note: thread.state_reason === "reopened" ? "reopened" : "open on GitHub" };
}

/** "Completed" is GitHub's default reason, so it counts as a fix only when nothing speaks against that. */
function closingOf(thread: Thread): Outcome {
  const { pull_request, state_reason, labels, user, closed_by, author_association } = thread;
  const labelled = (name: RegExp): boolean => labels.some((each) => name.test(each.name));
  if (pull_request?.merged_at) return { state: "fixed", note: "merged; add fixedIn once it is released" };
  if (pull_request) return { state: "stale", note: "closed without being merged" };
  if (state_reason === "duplicate" || labelled(/duplicate/i)) return { state: "moved", note: "closed as a duplicate" };
  if (labelled(/won'?t.?fix|unsupported/i)) return { state: "unsupported", note: "closed as not to be fixed" };
  if (labelled(/\b(stale|rotten|inactive)\b/i)) return { state: "stale", note: "closed for inactivity" };
  if (state_reason === "not_planned") return { state: "stale", note: "closed as not planned" };
  if (labelled(/\b(support|question)\b/i)) return { state: "stale", note: "closed as a question; look for an answer" };
  const isMaintainer = /^(OWNER|MEMBER|COLLABORATOR)$/.test(author_association ?? "");
  if (user && closed_by?.login === user.login && !isMaintainer) {
    return { state: "stale", note: "closed by its reporter; look for a workaround" };
  }
  return { state: "fixed", note: "closed as completed; confirm the fix and add fixedIn" };
}
