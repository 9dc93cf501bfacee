import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Hono } from "hono";
import type { StoredDiagnosis } from "../../features/diagnoses/records.ts";
import { withNotesIfAvailable } from "../../features/notes/notes.ts";
import { diagnosisPath } from "../../report/links.ts";
import { type AppParts, serviceFor } from "../context.ts";
import { withStreamedUpload } from "../contract/diagnoses.ts";
import * as routes from "../contract/revisions.ts";
import { findOrPending, isPending } from "../find.ts";
import { present } from "../present.ts";
import { httpError, noSuchDiagnosis } from "../problem.ts";
import { readUpload } from "../upload/read-upload.ts";

export function addRevisionApi(api: OpenAPIHono, { service, settings }: AppParts): void {
  const { revisions, notes } = service;
  api.openapi(routes.revisionsRoute, async (c) => {
    const items = await serviceFor(c, service).revisions.list(c.req.valid("param").id);
    if (items.length === 0) throw noSuchDiagnosis();
    return c.json({ items }, 200);
  });

  api.openapi(routes.reviseRoute, async (c) => {
    const added = await revisions.add(c.req.valid("param").id);
    if (!added) throw noSuchDiagnosis();
    const body = present(c, settings, await withNotesIfAvailable(notes, added.stored));
    return added.isNew ? c.json(body, 201) : c.json(body, 200);
  });

  api.openapi(routes.reviseAllRoute, async (c) => {
    await revisions.addToAll(c.req.valid("query").verdict);
    return c.body(null, 202);
  });
}

async function addEvidence(
  c: Context,
  { service, settings }: AppParts,
  { name = "evidence.log", once = false },
): Promise<StoredDiagnosis> {
  const old = await findOrPending(service, c.req.param("id") ?? "");
  if (isPending(old)) throw httpError(409, "This upload is not diagnosed yet. Add to it once it is.");
  const upload = readUpload(c, settings.limits, name);
  const options = { signal: c.req.raw.signal, once };
  const stored = await serviceFor(c, service).addEvidence(old.id, upload, settings.limits, options);
  if (!stored) throw httpError(409, "The diagnosis was changed or deleted meanwhile, so nothing was added.");
  return stored;
}

export function addEvidencePage(pages: Hono, parts: AppParts): void {
  pages.post("/d/:id/evidence", async (c) =>
    c.redirect(diagnosisPath((await addEvidence(c, parts, { once: true })).id), 303),
  );
}

export function addEvidenceApi(api: OpenAPIHono, parts: AppParts): void {
  api.openapi(withStreamedUpload(api, routes.evidenceRoute), async (c) =>
    c.json(present(c, parts.settings, await addEvidence(c, parts, c.req.valid("query"))), 201),
  );
}
