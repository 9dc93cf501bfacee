// Who is giving feedback. Each voter has one vote on an answer, and sees only their own.
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { sha256 } from "../../core/hash.ts";
import { newToken, signatureOf } from "../../features/access/tokens.ts";
import { ANONYMOUS } from "../../features/inbox/feedback.ts";
import type { AppParts } from "../context.ts";
import { hostCookieOptions, VOTER_COOKIE } from "./cookies.ts";

const COOKIE_SECONDS = 365 * 24 * 60 * 60;

/** A program votes as its key. An anonymous one votes as a 16-bit hash of its address, which is too short to reveal that. */
export function programVoter({ var: { caller } }: Context, { access }: AppParts): string {
  if (caller.via !== "anonymous") return caller.id;
  return `${ANONYMOUS}:${signatureOf(access.cookieSecret, "voter", caller.id).slice(0, 4)}`;
}

/** Unset for a browser that has given no feedback yet. */
export function browserVoter(c: Context, parts: AppParts, token = voterToken(c, parts)): string | undefined {
  const { caller } = c.var;
  // Someone whom the provider signed in is the same person in every browser. A key may be shared.
  const isPerson = caller.via === "session" && caller.id.startsWith("oidc:");
  if (isPerson || caller.via === "key") return caller.id;
  return token && `${caller.via === "anonymous" ? ANONYMOUS : caller.id}:${sha256(token).slice(0, 24)}`;
}

/** Sets the voter cookie if the browser has none. */
export function claimBrowserVoter(c: Context, parts: AppParts): string {
  const token = voterToken(c, parts) || newToken();
  setCookie(c, VOTER_COOKIE, token, { ...hostCookieOptions(c, parts.settings), maxAge: COOKIE_SECONDS });
  return browserVoter(c, parts, token) as string;
}

function voterToken(c: Context, { settings }: AppParts): string | undefined {
  return getCookie(c, VOTER_COOKIE, hostCookieOptions(c, settings).prefix);
}
