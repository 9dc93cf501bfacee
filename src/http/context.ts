import type { Context } from "hono";
import type { Logger } from "pino";
import type { Access } from "../features/access/access.ts";
import { hasScope, isAllowed, type Rule } from "../features/access/rules.ts";
import type { Bot } from "../integrations/bots.ts";
import type { Filing } from "../integrations/tracker/filing.ts";
import { diagnosisPath } from "../report/links.ts";
import type { Service } from "../server/service.ts";
import type { Settings } from "../server/settings.ts";

/** What the routes are handed. */
export interface AppParts {
  service: Service;
  access: Access;
  settings: Pick<Settings, "host" | "publicUrl" | "limits" | "maxRequests">;
  logger: Logger;
  /** Unset: no tracker is configured. */
  filing?: Filing;
  /** The integrations that are on. */
  bots?: Bot[];
}

export function originOf(c: Context, { publicUrl }: AppParts["settings"]): string {
  return publicUrl ?? new URL(c.req.url).origin;
}

/** False too for a request that was refused before its caller was known. */
export const may = (c: Context, rule: Rule): boolean =>
  c.var.accessRequest !== undefined && isAllowed(rule, c.var.accessRequest);

/** Decides whether a list includes what is listed only to admins. */
export const isAdmin = (c: Context): boolean => hasScope(c.var.caller, "admin");

/** Decides whether a response may mention other uploads, and the team's notes and patterns. */
export const mayRead = (c: Context): boolean => hasScope(c.var.caller, "read");

/** Every route whose rule lets in callers without `read` must take its results and its catalog from this. */
export const serviceFor = (c: Context, service: Service): Service => (mayRead(c) ? service : service.public);

export function wantsJson(c: Context): boolean {
  return c.req.path.startsWith("/api/") || (c.req.header("accept")?.startsWith("application/json") ?? false);
}

export function wantsPage(c: Context): boolean {
  return !wantsJson(c) && (c.req.header("accept")?.includes("text/html") ?? false);
}

/** The link that people share. */
export function shareUrl(c: Context, settings: AppParts["settings"], id: string): string {
  return originOf(c, settings) + diagnosisPath(id);
}
