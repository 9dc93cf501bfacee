import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { readPrefixed } from "../settings.ts";
import { gitHubTracker } from "./github.ts";
import { gitLabTracker } from "./gitlab.ts";
import { jiraTracker } from "./jira.ts";
import type { Tracker } from "./tracker.ts";

/** `form` captures the project from `ROOTLINE_TRACKER`, and `example` shows that form in an error. */
const TRACKERS = [
  { example: "github:owner/repository", form: /^github:([\w.-]+\/[\w.-]+)$/, create: gitHubTracker },
  { example: "gitlab:group/project", form: /^gitlab:((?:[\w.-]+\/)+[\w.-]+)$/, create: gitLabTracker },
  { example: "jira:KEY", form: /^jira:([A-Za-z]\w*)$/, create: jiraTracker },
];

const schema = z.object({
  // Commas only: a label may hold a space.
  LABELS: z
    .string()
    .transform((text) => text.split(/\s*,\s*/).filter(Boolean))
    .default([]),
  ISSUE_TYPE: z.string().default("Bug"),
  INSTALLATION_ID: z.string().regex(/^\d+$/, "must be a number").transform(Number).optional(),
});

/** It takes the service's address and token from the bot's settings, and needs no webhook. */
export function configureTracker(env: NodeJS.ProcessEnv): (Tracker & { place: string }) | undefined {
  const given = env.ROOTLINE_TRACKER?.trim();
  if (!given) return undefined;
  const { LABELS, ISSUE_TYPE, INSTALLATION_ID } = readPrefixed(env, "ROOTLINE_TRACKER_", schema);
  for (const { form, create } of TRACKERS) {
    const place = form.exec(given)?.[1];
    if (!place) continue;
    return { ...create(env, { place, labels: LABELS, issueType: ISSUE_TYPE, installationId: INSTALLATION_ID }), place };
  }
  throw new UsageError(`ROOTLINE_TRACKER must look like ${TRACKERS.map(({ example }) => example).join(" or ")}.`);
}
