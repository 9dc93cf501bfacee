import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { isGeneratedKey } from "../../features/access/keys.ts";
import type { Caller, Identity } from "../../features/access/rules.ts";
import type { AppParts } from "../context.ts";
import { httpError } from "../problem.ts";
import { createAddressReader } from "./client-address.ts";
import { hostCookieOptions, SESSION_COOKIE } from "./cookies.ts";
import type { RateLimits } from "./rate-limits.ts";

export const WRONG_KEY = "This key is not valid. It may have expired, or been revoked or cut short.";

export interface Identifier {
  /** Throws a 401 for a wrong key. A session that has ended counts as none. */
  callerOf(c: Context): Promise<Caller>;
  /** Counts a wrong key against the client's address. */
  tryKey(c: Context, key: string): Promise<Identity | undefined>;
}

/** Other schemes are left to whatever stands in front of the server. */
export function bearerOf(c: Context): string | undefined {
  const header = c.req.header("authorization") ?? "";
  return /^bearer( |$)/i.test(header) ? header.slice("bearer".length).trim() : undefined;
}

export function sessionTokenOf(c: Context, { settings }: AppParts): string | undefined {
  return getCookie(c, SESSION_COOKIE, hostCookieOptions(c, settings).prefix);
}

export function createIdentifier(parts: AppParts, limits: RateLimits): Identifier {
  const { access } = parts;
  const addressOf = createAddressReader(access.settings.trustedProxies);

  async function tryKey(c: Context, key: string): Promise<Identity | undefined> {
    const identity = await access.identifyKey(key);
    const address = addressOf(c);
    if (!identity) await limits.spend(c, "failures", address);
    // ROOTLINE_ADMIN_KEY may be guessable, so past the limit a right guess must look like a wrong one. A generated key
    // cannot be guessed, so it keeps working for other people behind the same address.
    else if (!isGeneratedKey(key)) await limits.check(c, "failures", address);
    return identity;
  }

  async function callerOf(c: Context): Promise<Caller> {
    if (!access.settings.closed) return { id: "open", name: "", scopes: ["admin"], via: "open" };
    const key = bearerOf(c);
    if (key !== undefined) {
      const identity = await tryKey(c, key);
      if (identity) return { ...identity, via: "key" };
      c.header("WWW-Authenticate", 'Bearer realm="Rootline", error="invalid_token"');
      throw httpError(401, WRONG_KEY);
    }
    const token = sessionTokenOf(c, parts);
    const identity = token && (await access.identifySession(token));
    if (identity) return { ...identity, via: "session" };
    return { id: `anonymous:${addressOf(c)}`, name: "", scopes: [], via: "anonymous", hasSignInEnded: Boolean(token) };
  }

  return { callerOf, tryKey };
}
