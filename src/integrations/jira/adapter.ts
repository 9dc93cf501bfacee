import { sha256 } from "../../core/hash.ts";
import type { Adapter, Integration } from "../adapter.ts";
import { isHubSignature } from "../signature.ts";
import { createClients } from "./client.ts";
import { eventOf, type Ref, refSchema } from "./events.ts";
import { openIssue } from "./reply-target.ts";
import { readJiraSettings } from "./settings.ts";

export const jira: Integration = {
  name: "jira",
  path: "/integrations/jira",
  configure(env, { downloadLimits }): Adapter<Ref> | undefined {
    const secret = env.ROOTLINE_JIRA_WEBHOOK_SECRET?.trim();
    if (!secret) return undefined;
    const settings = readJiraSettings(env);
    const clientOf = createClients(settings);
    return {
      dryRun: settings.DRY_RUN,
      allowed: settings.PROJECTS,
      ref: refSchema,
      verify: ({ headers, body }) => isHubSignature(headers.get("x-hub-signature"), secret, body),
      // Data Center sends no delivery id, so the body's hash is the id: it holds the event's time, and a retry repeats it.
      parse: ({ body }) => ({ event: eventOf(sha256(body), JSON.parse(body.toString())) }),
      refOf: async ({ conversation, replyId }) => ({ issue: conversation, comment: { id: replyId } }),
      open: (ref, signal) => openIssue(ref, { jira: clientOf(signal), settings, limits: downloadLimits, signal }),
    };
  },
};
