import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, TypedResponse } from "hono";
import type { StoredDiagnosis } from "../../features/diagnoses/records.ts";
import { deleteTokenFor } from "../access/delete-tokens.ts";
import { type AppParts, originOf, serviceFor } from "../context.ts";
import * as routes from "../contract/diagnoses.ts";
import { cursorOf } from "../contract/paging.ts";
import { findRevision, isPending } from "../find.ts";
import { present, presentSummary, storedFields } from "../present.ts";
import { httpError, noSuchDiagnosis } from "../problem.ts";
import { readUpload } from "../upload/read-upload.ts";
import { listFilterOf } from "./history.ts";

export function addDiagnosisApi(api: OpenAPIHono, parts: AppParts): void {
  const { service, settings } = parts;
  function presentPending(c: Context, stored: StoredDiagnosis) {
    const { revision: _, ...fields } = storedFields(c, settings, stored);
    c.header("Retry-After", "1");
    return {
      status: "pending" as const,
      ...fields,
      statusUrl: `${originOf(c, settings)}/api/v1/diagnoses/${stored.id}`,
    };
  }

  api.openapi(routes.withStreamedUpload(api, routes.submitRoute), async (c) => {
    const { name, adminOnly } = c.req.valid("query");
    const upload = readUpload(c, settings.limits, name);
    const key = c.req.valid("header")["idempotency-key"];
    const idempotency = key === undefined ? undefined : { key, sender: c.get("caller").id };
    const later = prefersAsync(c);
    const submission = { source: "api", adminOnly, later, idempotency, signal: c.req.raw.signal };
    const stored = await serviceFor(c, service).submit(upload, submission);
    const deleteToken = deleteTokenFor(c, parts, stored.id);
    c.header("Location", `${routes.submitRoute.path}/${stored.id}`);
    if (stored.isRepeat) c.header("Idempotent-Replayed", "true");
    if (!isPending(stored)) return c.json({ ...present(c, settings, stored), deleteToken }, 201);
    if (later) c.header("Preference-Applied", "respond-async");
    return c.json({ ...presentPending(c, stored), deleteToken }, 202);
  });

  api.openapi(routes.listRoute, async (c) => {
    const { cursor, limit, ...filter } = c.req.valid("query");
    const page = await service.list({ ...listFilterOf(c, filter), limit, after: cursor });
    const items = page.items.map((item) => presentSummary(c, settings, item));
    return c.json({ items, nextCursor: cursorOf(page.next) ?? null }, 200);
  });

  api.openapi(routes.getRoute, async (c) => {
    const stored = await findRevision(c, service);
    return isPending(stored) ? c.json(presentPending(c, stored), 202) : c.json(present(c, settings, stored), 200);
  });

  api.openapi(routes.deleteRoute, async (c) => {
    if (!(await service.delete(c.req.valid("param").id))) throw noSuchDiagnosis();
    return c.body(null, 204);
  });

  api.openapi(routes.fileRoute, async (c) => {
    const { id, index } = c.req.valid("param");
    const log = await service.openLog(id, index);
    if (!log) throw httpError(404, `There is no diagnosis with this id, or it has no file ${index}.`);
    const response: Response = c.body(await streamOf(log.chunks()), 200, {
      "Content-Type": "text/plain; charset=utf-8",
      "Content-Length": String(log.bytes),
    });
    // The route's types cannot say that a text response is streamed.
    return response as Response & TypedResponse<string, 200, "text">;
  });
}

/** RFC 7240: a list of preferences, each with optional parameters. */
function prefersAsync(c: Context): boolean {
  return /(^|,)\s*respond-async\s*([,;]|$)/i.test(c.req.header("prefer") ?? "");
}

/** Unpacks the next block only when the client has taken the one before. */
async function streamOf(chunks: AsyncIterator<Buffer>): Promise<ReadableStream<Uint8Array>> {
  // Before the status is sent, so that a blob store that is down gives an error and not a 200 that breaks off.
  let first: IteratorResult<Buffer> | undefined = await chunks.next();
  return new ReadableStream({
    async pull(controller) {
      const next = first ?? (await chunks.next());
      first = undefined;
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}
