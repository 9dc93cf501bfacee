import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { OfferedToken } from "../../features/access/delete-tokens.ts";
import { diagnosisPath } from "../../report/links.ts";
import { type AppParts, isAdmin } from "../context.ts";
import { formFields } from "../forms.ts";
import { cookieOptions, DELETE_COOKIE, DELETE_COOKIE_SECONDS } from "./cookies.ts";

export const DELETE_TOKEN_HEADER = "Rootline-Delete-Token";

/** The uploader's token. An admin needs none. */
export function deleteTokenFor(c: Context, { access }: AppParts, id: string): string | undefined {
  return isAdmin(c) ? undefined : access.deleteTokens.issue(id, c.var.caller);
}

/** The uploader's browser sends the token back to this diagnosis's addresses alone. */
export function rememberDeleteToken(c: Context, parts: AppParts, id: string): void {
  const token = deleteTokenFor(c, parts, id);
  if (!token) return;
  for (const path of [diagnosisPath(id), `/api/v1/diagnoses/${id}`]) {
    setCookie(c, DELETE_COOKIE, token, { ...cookieOptions(c, parts.settings), path, maxAge: DELETE_COOKIE_SECONDS });
  }
}

/** `accepted` is the token that opens this diagnosis. `isWrong`: there is none, though the caller typed or sent one. */
export async function findDeleteToken(
  c: Context,
  { access }: AppParts,
  { id, inForm }: { id: string; inForm: boolean },
): Promise<{ accepted?: OfferedToken; isWrong?: boolean }> {
  const offered = [
    { token: c.req.header(DELETE_TOKEN_HEADER), isCookie: false },
    { token: getCookie(c, DELETE_COOKIE), isCookie: true },
    { token: inForm ? (await formFields(c)).token : undefined, isCookie: false },
  ].flatMap(({ token, isCookie }) => (token ? [{ token: token.trim(), isCookie }] : []));
  for (const each of offered) if (await access.deleteTokens.accepts(id, each, c.var.caller)) return { accepted: each };
  return { isWrong: offered.some(({ isCookie }) => !isCookie) };
}
