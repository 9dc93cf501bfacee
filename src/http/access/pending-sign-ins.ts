// What a browser keeps while it is at the provider. Each sign-in has a cookie of its own, since tabs share their cookies.
import type { Context } from "hono";
import { deleteCookie, getCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import { sha256 } from "../../core/hash.ts";
import type { PendingSignIn } from "../../features/access/oidc.ts";
import type { AppParts } from "../context.ts";
import { hostCookieOptions, PENDING_COOKIE } from "./cookies.ts";

type Pending = PendingSignIn & { next: string };

const PENDING_SECONDS = 10 * 60;
/** More could make every request's headers too long for the server, or for a proxy. */
const MAX_PENDING = 5;

const nameOf = (state: string): string => `${PENDING_COOKIE}_${sha256(state).slice(0, 12)}`;

export async function keepPending(c: Context, { access, settings }: AppParts, pending: Pending): Promise<void> {
  const options = hostCookieOptions(c, settings);
  // A browser sends its oldest cookies first.
  const earlier = Object.keys(getCookie(c)).filter((name) => name.includes(PENDING_COOKIE));
  for (const name of earlier.slice(0, 1 - MAX_PENDING)) {
    deleteCookie(c, name.slice(name.indexOf(PENDING_COOKIE)), options);
  }
  const lasting = { ...options, maxAge: PENDING_SECONDS };
  await setSignedCookie(c, nameOf(pending.state), JSON.stringify(pending), access.cookieSecret, lasting);
}

/** Finds the sign-in that the provider's redirect is for, by its `state`, and removes its cookie. */
export async function takePending(c: Context, { access, settings }: AppParts): Promise<Pending | undefined> {
  const [name, options] = [nameOf(c.req.query("state") ?? ""), hostCookieOptions(c, settings)];
  const cookie = await getSignedCookie(c, access.cookieSecret, name, options.prefix);
  if (!cookie) return undefined;
  deleteCookie(c, name, options);
  return JSON.parse(cookie);
}
