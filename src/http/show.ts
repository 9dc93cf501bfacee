import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Page } from "../../web/parts/layout.tsx";
import { may } from "./context.ts";

/** Renders a page for whoever asked, so that it offers only what they may do. */
export function show(c: Context, page: Page, status?: ContentfulStatusCode): Response | Promise<Response> {
  const { pathname, search } = new URL(c.req.url);
  const path = c.req.method === "GET" ? pathname + search : "/";
  return c.html(page({ caller: c.var.accessRequest?.caller, may: (rule) => may(c, rule), path }), status);
}
