import type { Context } from "hono";
import type { CookieOptions } from "hono/utils/cookie";
import { type AppParts, originOf } from "../context.ts";

export const SESSION_COOKIE = "rootline_session";
export const PENDING_COOKIE = "rootline_sign_in";
export const DELETE_COOKIE = "rootline_delete";
export const VOTER_COOKIE = "rootline_voter";

export const DELETE_COOKIE_SECONDS = 30 * 24 * 60 * 60;

/** Lax, so that a link in a chat opens signed in, while another site's form carries no cookie. */
export function cookieOptions(c: Context, settings: AppParts["settings"]): CookieOptions {
  return { path: "/", httpOnly: true, sameSite: "Lax", secure: originOf(c, settings).startsWith("https:") };
}

/** Over HTTPS the `__Host-` prefix keeps a neighbouring subdomain from planting a session of its own. */
export function hostCookieOptions(c: Context, settings: AppParts["settings"]): CookieOptions {
  const options = cookieOptions(c, settings);
  return { ...options, prefix: options.secure ? "host" : undefined };
}
