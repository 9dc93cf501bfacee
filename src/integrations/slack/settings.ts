import { z } from "zod";
import type { HostRule } from "../download.ts";
import { baseUrl, flag, list, readPrefixed, token } from "../settings.ts";

/** The allow-list's name for every direct message. */
export const DIRECT = "dm";

const schema = z.object({
  SIGNING_SECRET: z.string().optional(),
  APP_TOKEN: token.startsWith("xapp-", "must be an app-level token, which starts with xapp-").optional(),
  BOT_TOKEN: token,
  API_URL: baseUrl.default("https://slack.com/api"),
  CHANNELS: list.pipe(z.array(z.string().regex(/^([CG][A-Z\d]+|dm)$/, "must list channel ids, such as C0123, or dm"))),
  WATCH: list.pipe(z.array(z.string().regex(/^[CG][A-Z\d]+$/, "must list channel ids, such as C0123"))),
  HANDOFF_GROUP: z
    .string()
    .regex(/^S[A-Z\d]+$/, "must be a user group's id, such as S0123")
    .optional(),
  DRY_RUN: flag,
});

export type SlackSettings = z.infer<typeof schema>;

export function readSlackSettings(env: NodeJS.ProcessEnv): SlackSettings | undefined {
  const isOn = env.ROOTLINE_SLACK_SIGNING_SECRET?.trim() || env.ROOTLINE_SLACK_APP_TOKEN?.trim();
  return isOn ? readPrefixed(env, "ROOTLINE_SLACK_", schema) : undefined;
}

/** Files and response addresses lie on several hosts under Slack's domain, or GovSlack's. */
export function hostsOf({ API_URL, BOT_TOKEN }: Pick<SlackSettings, "API_URL" | "BOT_TOKEN">): HostRule[] {
  const { origin } = new URL(API_URL);
  const domain = /^https:\/\/(?:[\w-]+\.)*(slack(?:-gov)?\.com)$/.exec(origin)?.[1];
  const origins = domain ? [`https://${domain}`, `https://*.${domain}`] : [origin];
  return origins.map((one) => ({ origin: one, headers: { authorization: `Bearer ${BOT_TOKEN}` } }));
}
