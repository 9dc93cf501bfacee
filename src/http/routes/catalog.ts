import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Hono } from "hono";
import { patternPage } from "../../../web/pages/pattern.tsx";
import { patternsPage } from "../../../web/pages/patterns.tsx";
import { findPattern } from "../../catalog/ids.ts";
import type { PatternListing } from "../../catalog/listing.ts";
import { patternPath } from "../../report/links.ts";
import type { Service } from "../../server/service.ts";
import { isAdmin, mayRead, serviceFor } from "../context.ts";
import { noteRoute, noteSchema, patternRoute, patternsRoute } from "../contract/catalog.ts";
import { formFields, parseForm } from "../forms.ts";
import { httpError } from "../problem.ts";
import { show } from "../show.ts";
import { FEEDBACK_SHOWN } from "./inbox.ts";

const HITS = 50;

function askedPattern(c: Context, service: Service): PatternListing {
  const pattern = findPattern(service.catalog().patterns, c.req.param("id"));
  if (!pattern) throw httpError(404, "The catalog has no pattern with this id.");
  return pattern;
}

function findCause(c: Context, service: Service): PatternListing {
  const pattern = askedPattern(c, service);
  if (pattern.role !== "cause") throw httpError(400, `Only a cause takes a note, and this one is ${pattern.role}.`);
  return pattern;
}

async function describe(c: Context, service: Service) {
  const pattern = askedPattern(c, service);
  const isCounted = mayRead(c) && pattern.role === "cause";
  return {
    pattern,
    team: (await service.notes.of([pattern.id])).get(pattern.id),
    seen: isCounted ? await service.history.seen({ cause: pattern.id, asAdmin: isAdmin(c) }) : undefined,
  };
}

export function addCatalogPages(pages: Hono, service: Service): void {
  pages.get("/patterns", async (c) => {
    const query = c.req.query("q")?.trim() ?? "";
    const visible = serviceFor(c, service);
    const hits = query ? await visible.search(query, { limit: HITS }) : undefined;
    const [catalog, area] = [visible.catalog(), c.req.query("area")];
    if (area && !catalog.patterns.some((pattern) => pattern.area === area)) {
      throw httpError(404, "The catalog has no patterns in this area.");
    }
    return show(c, patternsPage({ ...catalog, query, area, hits, notes: await visible.notes.of() }));
  });

  pages.get("/patterns/:id", async (c) => {
    const described = await describe(c, serviceFor(c, service));
    // Feedback links to other people's uploads.
    const query = { ...FEEDBACK_SHOWN, answer: described.pattern.id, asAdmin: isAdmin(c) };
    return show(
      c,
      patternPage({ ...described, feedback: mayRead(c) ? await service.feedback.list(query) : undefined }),
    );
  });

  pages.post("/patterns/:id/note", async (c) => {
    const { id } = findCause(c, service);
    const fields = await formFields(c);
    if (Object.keys(fields).length === 0) throw httpError(400, "The form has no fields.");
    await service.notes.set(id, parseForm(noteSchema, fields));
    return c.redirect(patternPath(id), 303);
  });
}

export function addCatalogApi(api: OpenAPIHono, service: Service): void {
  api.openapi(patternsRoute, async (c) => {
    const { q } = c.req.valid("query");
    const visible = serviceFor(c, service);
    const hits = q ? await visible.search(q, { limit: HITS }) : undefined;
    const patterns = hits?.map(({ pattern, by }) => ({ ...pattern, matchedBy: by })) ?? visible.catalog().patterns;
    const notes = await visible.notes.of();
    return c.json(
      patterns.map((pattern) => ({ ...pattern, team: notes.get(pattern.id) })),
      200,
    );
  });

  api.openapi(patternRoute, async (c) => {
    const { pattern, team, seen } = await describe(c, serviceFor(c, service));
    return c.json({ ...pattern, team, seen: seen?.count }, 200);
  });

  api.openapi(noteRoute, async (c) => {
    // The validator reads any other body as `{}`, which would remove the note.
    if (!/^application\/json\b/.test(c.req.header("content-type") ?? "")) {
      throw httpError(400, "Send the note as JSON, with `Content-Type: application/json`.");
    }
    await service.notes.set(findCause(c, service).id, c.req.valid("json"));
    return c.body(null, 204);
  });
}
