import { z } from "zod";
import { UsageError } from "../../core/errors.ts";
import { isLoopback } from "../../core/loopback.ts";
import { wholeNumber } from "../../core/whole-number.ts";
import type { Policy } from "./rules.ts";

export interface AccessSettings extends Policy {
  /** False: everyone who reaches the server is an admin. */
  closed: boolean;
  adminKey?: string;
  sessionHours: number;
  /** Addresses and CIDR ranges. */
  trustedProxies: string[];
  /** Each per minute. 0 is no limit. */
  rates: Record<"requests" | "uploads" | "anonymousUploads" | "failures", number>;
  oidc?: OidcSettings;
}

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  redirectUri: string;
  scopes: string;
  groupsClaim: string;
  users: string[];
  admins: string[];
}

export const OIDC_CALLBACK_PATH = "/sign-in/callback";

const choice = z.stringbool({ error: "must be true or false" }).default(false);
const rate = wholeNumber(0, 1_000_000).optional();

function listOf(isEntry: (entry: string) => boolean, error: string) {
  return z
    .string()
    .transform((text) => text.split(",").flatMap((entry) => entry.trim() || []))
    .refine((entries) => entries.every(isEntry), error)
    .default([]);
}

const people = listOf(
  (entry) => /^(\*$|(group|email|domain|sub):.)/.test(entry),
  "must be a list such as group:sre,email:ops@example.com,domain:example.com,sub:1234, or * for everyone",
).transform((entries) => entries.map((entry) => (/^(email|domain):/.test(entry) ? entry.toLowerCase() : entry)));

const range = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

function isIssuer(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname.replace(/[[\]]/g, "")));
}

export const accessEnvironment = z.object({
  ROOTLINE_ACCESS: z.enum(["open", "closed"], "must be open or closed").optional(),
  ROOTLINE_ADMIN_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]{16,512}$/, "must be at least 16 ASCII characters with no spaces, as from `openssl rand -hex 32`")
    .optional(),
  ROOTLINE_ANONYMOUS_UPLOADS: choice,
  ROOTLINE_PUBLIC_LINKS: choice,
  ROOTLINE_SESSION_HOURS: wholeNumber(1, 24 * 90).default(12),
  ROOTLINE_TRUSTED_PROXIES: listOf(
    (entry) => range.safeParse(entry).success,
    "must be a list of IP addresses or ranges, such as 10.0.0.0/8,::1",
  ),
  ROOTLINE_RATE_REQUESTS: rate,
  ROOTLINE_RATE_UPLOADS: rate,
  ROOTLINE_RATE_ANONYMOUS_UPLOADS: rate,
  ROOTLINE_RATE_FAILURES: rate,
  ROOTLINE_OIDC_ISSUER: z.string().trim().refine(isIssuer, "must be an https:// URL").optional(),
  ROOTLINE_OIDC_CLIENT_ID: z.string().trim().optional(),
  ROOTLINE_OIDC_CLIENT_SECRET: z.string().trim().optional(),
  ROOTLINE_OIDC_SCOPES: z
    .string()
    .regex(/(^| )openid( |$)/, "must be separated by spaces, and include openid")
    .default("openid profile email"),
  ROOTLINE_OIDC_GROUPS_CLAIM: z.string().default("groups"),
  ROOTLINE_OIDC_USERS: people,
  ROOTLINE_OIDC_ADMINS: people,
});

type Environment = z.output<typeof accessEnvironment>;

export function accessSettingsOf(env: Environment, host: string, publicUrl?: string): AccessSettings {
  const oidc = oidcSettingsOf(env, publicUrl);
  const isShared = !isLoopback(host) || publicUrl !== undefined || env.ROOTLINE_TRUSTED_PROXIES.length > 0;
  const closed = env.ROOTLINE_ACCESS ? env.ROOTLINE_ACCESS === "closed" : isShared;
  if (oidc && !closed) throw new UsageError("ROOTLINE_ACCESS must not be open when ROOTLINE_OIDC_ISSUER is set.");
  const whenClosed = (perMinute: number) => (closed ? perMinute : 0);
  return {
    closed,
    adminKey: env.ROOTLINE_ADMIN_KEY,
    anonymousUploads: env.ROOTLINE_ANONYMOUS_UPLOADS,
    publicLinks: env.ROOTLINE_PUBLIC_LINKS,
    sessionHours: env.ROOTLINE_SESSION_HOURS,
    trustedProxies: env.ROOTLINE_TRUSTED_PROXIES,
    rates: {
      requests: env.ROOTLINE_RATE_REQUESTS ?? whenClosed(1200),
      uploads: env.ROOTLINE_RATE_UPLOADS ?? whenClosed(300),
      anonymousUploads: env.ROOTLINE_RATE_ANONYMOUS_UPLOADS ?? whenClosed(10),
      failures: env.ROOTLINE_RATE_FAILURES ?? whenClosed(20),
    },
    oidc,
  };
}

function oidcSettingsOf(env: Environment, publicUrl?: string): OidcSettings | undefined {
  const { ROOTLINE_OIDC_ISSUER: issuer, ROOTLINE_OIDC_CLIENT_ID: clientId } = env;
  const { ROOTLINE_OIDC_USERS: users, ROOTLINE_OIDC_ADMINS: admins } = env;
  if (!issuer && !clientId) return undefined;
  const missing = (name: string) => new UsageError(`${name} must be set for sign-in through OIDC.`);
  if (!issuer) throw missing("ROOTLINE_OIDC_ISSUER");
  if (!clientId) throw missing("ROOTLINE_OIDC_CLIENT_ID");
  if (!publicUrl) throw missing("ROOTLINE_PUBLIC_URL");
  // There is no default, because a public provider signs in anyone who makes an account.
  if (users.length + admins.length === 0) throw missing("ROOTLINE_OIDC_USERS or ROOTLINE_OIDC_ADMINS");
  return {
    issuer,
    clientId,
    clientSecret: env.ROOTLINE_OIDC_CLIENT_SECRET,
    redirectUri: publicUrl + OIDC_CALLBACK_PATH,
    scopes: env.ROOTLINE_OIDC_SCOPES,
    groupsClaim: env.ROOTLINE_OIDC_GROUPS_CLAIM,
    users,
    admins,
  };
}
