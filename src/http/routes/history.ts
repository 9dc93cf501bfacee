import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Hono } from "hono";
import { getCookie } from "hono/cookie";
import { historyPage } from "../../../web/pages/history.tsx";
import type { ListFilter } from "../../features/diagnoses/records.ts";
import { addDays, calendarOf, UTC } from "../../features/history/calendar.ts";
import type { Service } from "../../server/service.ts";
import { type AppParts, isAdmin } from "../context.ts";
import { earlierRoute, type HistoryFilter, TOP_CAUSES, trendRoute } from "../contract/history.ts";
import { cursorOf } from "../contract/paging.ts";
import { listQuerySchema } from "../contract/schemas.ts";
import { findDiagnosis } from "../find.ts";
import { parseForm } from "../forms.ts";
import { presentSummary } from "../present.ts";
import { show } from "../show.ts";

/** Set by page.js, which also shows the list's times in that zone. */
const ZONE_COOKIE = "rootline_zone";

/** `until` includes its own day. */
export function listFilterOf(c: Context, { since, until, ...filter }: HistoryFilter, calendar = UTC): ListFilter {
  return {
    ...filter,
    since: since === undefined ? undefined : calendar.startOf(since),
    before: until === undefined ? undefined : calendar.startOf(addDays(until, 1)),
    asAdmin: isAdmin(c),
  };
}

export function addHistoryPage(pages: Hono, service: Service): void {
  pages.get("/history", async (c) => {
    const { cursor, limit, ...given } = parseForm(listQuerySchema, c.req.query());
    const calendar = calendarOf(getCookie(c, ZONE_COOKIE));
    const filter = listFilterOf(c, given, calendar);
    const { history } = service;
    const { items, next } = await service.list({ ...filter, limit, after: cursor });
    const trend = await history.trendOfList(filter, calendar);
    // The form offers the other causes and sources too.
    const { causes } = filter.cause ? await history.trendOfList({ ...filter, cause: undefined }, calendar) : trend;
    const sources = await history.sources({ since: filter.since, before: filter.before, asAdmin: filter.asAdmin });
    const view = { filter: given, zone: calendar.zone, trend, causes, sources };
    return show(c, historyPage({ items, next: cursorOf(next), ...view }));
  });
}

export function addHistoryApi(api: OpenAPIHono, { service, settings }: AppParts): void {
  api.openapi(trendRoute, async (c) => {
    const { firstDay, slotDays, causes } = await service.history.trend(listFilterOf(c, c.req.valid("query")));
    return c.json({ since: UTC.startOf(firstDay).toISOString(), slotDays, causes: causes.slice(0, TOP_CAUSES) }, 200);
  });

  api.openapi(earlierRoute, async (c) => {
    const { count, items } = await service.history.seenBefore(await findDiagnosis(c, service), isAdmin(c));
    return c.json({ count, items: items.map((item) => presentSummary(c, settings, item)) }, 200);
  });
}
