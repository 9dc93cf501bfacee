import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Hono } from "hono";
import { logPage } from "../../../web/pages/log.tsx";
import { timelinePage } from "../../../web/pages/timeline.tsx";
import { chainOf } from "../../features/viewer/chain.ts";
import { LEAD_IN } from "../../report/links.ts";
import type { Service } from "../../server/service.ts";
import { serviceFor } from "../context.ts";
import { fileIndexSchema } from "../contract/schemas.ts";
import { lineNumberSchema, linesRoute, outlineRoute, rowQuerySchema, storyRoute } from "../contract/viewer.ts";
import { findDiagnosis, findRevision, isPending } from "../find.ts";
import { parseForm } from "../forms.ts";
import { httpError, noSuchDiagnosis } from "../problem.ts";
import { show } from "../show.ts";

const pageQuerySchema = rowQuerySchema.extend({ index: fileIndexSchema, line: lineNumberSchema.optional() });
const noSuchFile = (index: number) => httpError(404, `This diagnosis has no file ${index}.`);

export function addLogPages(pages: Hono, service: Service): void {
  pages.get("/d/:id/log/:index", async (c) => {
    const { index, ...query } = parseForm(pageQuerySchema, { ...c.req.query(), index: c.req.param("index") });
    const stored = await findDiagnosis(c, service);
    const lastLine = Math.max(1, stored.result.inputs[index]?.lines ?? 1);
    const line = query.line && Math.min(query.line, lastLine);
    const from = Math.min(query.from ?? Math.max(1, (line ?? 1) - LEAD_IN), lastLine);
    const range = await service.viewer.read(stored, index, { ...query, from, line });
    if (!range) throw noSuchFile(index);
    return show(c, logPage({ stored, index, range, filter: query, line }));
  });

  pages.get("/d/:id/timeline", async (c) => {
    const stored = await findRevision(c, service);
    if (isPending(stored)) throw noSuchDiagnosis();
    return show(c, timelinePage(stored, (await service.viewer.indexes.of(stored)).timeline));
  });
}

export function addLogApi(api: OpenAPIHono, service: Service): void {
  api.openapi(linesRoute, async (c) => {
    const [{ index }, query] = [c.req.valid("param"), c.req.valid("query")];
    if (query.from && query.before) throw httpError(400, "Give `from` or `before`, not both.");
    const range = await service.viewer.read(await findDiagnosis(c, service), index, query);
    if (!range) throw noSuchFile(index);
    const rows = range.rows.map((row) => ({ ...row, evidence: range.evidence.get(row.number)?.kind }));
    return c.json({ rows, earlier: range.earlier, later: range.later, indexed: range.lineIndex !== undefined }, 200);
  });

  api.openapi(outlineRoute, async (c) => {
    const { index } = c.req.valid("param");
    const stored = await findDiagnosis(c, service);
    const input = stored.result.inputs[index];
    const lineIndex = input && (await service.viewer.indexes.of(stored)).files[index];
    if (!lineIndex) throw noSuchFile(index);
    const { tags, sections, units } = lineIndex;
    return c.json({ lines: input.lines, indexedLines: tags.length, sections, units }, 200);
  });

  api.openapi(storyRoute, async (c) => {
    const stored = await findDiagnosis(c, service);
    const { timeline = null } = await service.viewer.indexes.of(stored);
    return c.json({ timeline, chain: chainOf(stored.result, serviceFor(c, service).catalog().patterns) }, 200);
  });
}
