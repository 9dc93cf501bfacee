// Reads the pages' forms and answers them, whether the browser sent one by itself or the page's script did.
import type { Context, MiddlewareHandler } from "hono";
import type { z } from "zod";
import { limitBody } from "./body-limit.ts";
import { wantsJson } from "./context.ts";
import { badParameters } from "./problem.ts";

/** The fields of a small URL-encoded form, which anyone may have sent. */
export async function formFields(c: Context, kib = 16): Promise<Record<string, string | undefined>> {
  if (!c.req.header("content-type")?.startsWith("application/x-www-form-urlencoded")) return {};
  await limitBody(kib, `This form takes at most ${kib} KiB.`)(c, async () => {});
  const fields = [...new URLSearchParams(await c.req.text())];
  // A browser counts a line break as one character for `maxlength`, but sends it as two.
  return Object.fromEntries(fields.map(([name, value]) => [name, value.replaceAll("\r\n", "\n")]));
}

/** Throws a 400 unless the fields fit the schema. A form sends its empty fields too, so they count as not given. */
export function parseForm<Schema extends z.ZodType>(
  schema: Schema,
  fields: Record<string, string | undefined>,
): z.output<Schema> {
  const result = schema.safeParse(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  if (!result.success) throw badParameters(result.error);
  return result.data;
}

/** Gives a script the redirect's target as JSON. `fetch` would follow it, lose its fragment, and load the page twice. */
export const redirectsAsJson: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.status === 303 && c.req.method === "POST" && wantsJson(c)) {
    c.res = c.json({ path: c.res.headers.get("location") }, 200);
  }
};

/** The page that a form was sent from. Only this server's own pages get to send one. */
export function formPageOf(c: Context): string | undefined {
  if (c.req.method !== "POST") return undefined;
  const page = URL.parse(c.req.header("referer") ?? "");
  return localPath(page ? page.pathname + page.search : undefined);
}

/** A safe place to send the browser: never another site, however the address is spelt, and short enough for a cookie. */
export function localPath(given = "/"): string {
  const base = "http://rootline.invalid";
  const url = URL.parse(given, base);
  if (url?.origin !== base || !/^\/(?!\/)/.test(url.pathname) || url.href.length > 1000) return "/";
  return url.pathname + url.search;
}
