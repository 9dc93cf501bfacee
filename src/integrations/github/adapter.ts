import { z } from "zod";
import { sha256 } from "../../core/hash.ts";
import type { Adapter, Integration } from "../adapter.ts";
import type { DownloadLimits } from "../download.ts";
import { unlessGone } from "../failures.ts";
import { maskedText } from "../masked-text.ts";
import { isHubSignature } from "../signature.ts";
import { createClients, THE_APP } from "./client.ts";
import { eventOf, type Ref, refSchema } from "./events.ts";
import { isPrivateRepository } from "./posts.ts";
import { openIssue } from "./reply-target.ts";
import { type GitHubSettings, readGitHubSettings } from "./settings.ts";

export const github: Integration = {
  name: "github",
  path: "/integrations/github",
  configure(env, { downloadLimits }) {
    const secret = env.ROOTLINE_GITHUB_WEBHOOK_SECRET?.trim();
    return secret ? createGitHubAdapter(readGitHubSettings(env), downloadLimits, secret) : undefined;
  },
};

/** With no secret, as in Actions, it rejects every webhook delivery. */
export function createGitHubAdapter(settings: GitHubSettings, limits: DownloadLimits, secret?: string): Adapter<Ref> {
  const clientOf = createClients(settings);

  async function installationOn(place: { owner: string; repo: string }, signal: AbortSignal) {
    const app = clientOf(THE_APP, signal);
    const found = await app.call("GET /repos/{owner}/{repo}/installation", place).catch(unlessGone);
    return z.object({ id: z.int() }).optional().parse(found)?.id;
  }

  return {
    dryRun: settings.DRY_RUN,
    allowed: settings.REPOSITORIES,
    ref: refSchema,

    verify: ({ headers, body }) =>
      secret !== undefined && isHubSignature(headers.get("x-hub-signature-256"), secret, body),

    parse({ headers, body }) {
      const id = headers.get("x-github-delivery") ?? sha256(body);
      return { event: eventOf(headers.get("x-github-event") ?? "", id, JSON.parse(jsonOf(body))) };
    },

    async refOf({ key }, signal) {
      const [owner = "", repo = "", digits] = key.split(/[/#]/);
      const [place, number] = [{ owner, repo }, Number(digits)];
      const installationId = settings.APP_ID === undefined ? undefined : await installationOn(place, signal);
      const isPrivate = await isPrivateRepository(clientOf(installationId, signal), place);
      const issue = { number, body: maskedText("") };
      return { ...place, number, isPrivate, installationId, receivedAt: Date.now(), issue };
    },

    open(ref, signal) {
      const github = clientOf(ref.installationId, signal);
      return openIssue(ref, settings, { github, settings, isPrivate: ref.isPrivate, limits, signal });
    },
  };
}

/** A repository's webhook is sent as a form unless its content type is changed. */
function jsonOf(body: Buffer): string {
  const text = body.toString();
  return text.startsWith("payload=") ? (new URLSearchParams(text).get("payload") ?? "") : text;
}
