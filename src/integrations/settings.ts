import { z } from "zod";
import { UsageError } from "../core/errors.ts";

export const flag = z.stringbool("must be true or false").default(false);

/** Separated by commas or spaces. */
export const list = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .default([]);

/** Checked at start-up, because `fetch` would quote a malformed token in its error. */
export const token = z.string().regex(/^[!-~]+$/, "must not hold spaces or line breaks");

/** With no trailing slash. `fetch` refuses an address with a login, and quotes the password in its error. */
export const baseUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https address" })
  .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), "must not hold a user name or a password")
  .transform((url) => url.replace(/\/+$/, ""));

export const origins = list.pipe(z.array(baseUrl.transform((url) => new URL(url).origin)));

/**
 * Reads the variables that start with `prefix`. An error names each bad one, but never its value.
 *
 * @example readPrefixed(env, "ROOTLINE_SLACK_", z.object({ DRY_RUN: flag })).DRY_RUN
 */
export function readPrefixed<Settings>(env: NodeJS.ProcessEnv, prefix: string, schema: z.ZodType<Settings>): Settings {
  const given = Object.entries(env)
    .filter(([name, value]) => name.startsWith(prefix) && value?.trim())
    .map(([name, value]) => [name.slice(prefix.length), value?.trim()]);
  const { data, error } = schema.safeParse(Object.fromEntries(given), {
    error: ({ input }) => (input === undefined ? "must be set too" : undefined),
  });
  if (!error) return data;
  throw new UsageError(error.issues.map(({ path, message }) => `${prefix}${String(path[0])} ${message}.`).join("\n"));
}

export function isAllowedPlace(allowed: string[], place: string): boolean {
  const name = place.toLowerCase();
  const covers = (entry: string) => entry === name || (entry.endsWith("/*") && name.startsWith(entry.slice(0, -1)));
  return allowed.length === 0 || allowed.some((entry) => covers(entry.toLowerCase()));
}
