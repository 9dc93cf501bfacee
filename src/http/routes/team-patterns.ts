import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Hono } from "hono";
import { type Editing, editorPage } from "../../../web/pages/editor.tsx";
import { teamPatternsPage } from "../../../web/pages/team-patterns.tsx";
import { CheckReport, type Checks } from "../../../web/parts/check-report.tsx";
import { type Refusal, SaveRefusal } from "../../../web/parts/save-refusal.tsx";
import { RefusedChange } from "../../core/errors.ts";
import { draftFor } from "../../features/inbox/inbox.ts";
import { EditConflict } from "../../features/team-patterns/team-patterns.ts";
import { withQuery } from "../../report/links.ts";
import type { Service } from "../../server/service.ts";
import { wantsJson } from "../context.ts";
import * as routes from "../contract/team-patterns.ts";
import { formFields } from "../forms.ts";
import { httpError, noSuchGroup, problemOf } from "../problem.ts";
import { show } from "../show.ts";

/** Room for the longest pattern when every byte of it is percent-encoded. */
const FORM_KIB = 320;

export function addTeamPatternPages(pages: Hono, { teamPatterns, inbox }: Service): void {
  pages.get("/team-patterns", async (c) =>
    show(c, teamPatternsPage({ patterns: await teamPatterns.list(), saved: c.req.query("saved") })),
  );

  pages.post("/team-patterns/:pattern", async (c) => {
    const [id, { action }] = [c.req.param("pattern"), await formFields(c)];
    // If it is gone already, as after a double click, the person has what they asked for.
    if (action === "delete") await teamPatterns.delete(id).catch(unlessMissing);
    else if (action === "on" || action === "off") await teamPatterns.setEnabled(id, action === "on", c.var.caller.name);
    else throw httpError(400, "`action` must be on, off or delete.");
    return c.redirect("/team-patterns", 303);
  });

  async function startOf({ pattern, group: groupId }: Record<string, string | undefined>): Promise<Editing> {
    if (pattern) {
      const { id, yaml, version } = await teamPatterns.get(pattern);
      return { id, yaml, version };
    }
    const group = groupId ? await inbox.group(groupId, true) : undefined;
    if (groupId && !group) throw noSuchGroup();
    return { yaml: draftFor(group), group: group?.id, version: 0 };
  }

  async function checksOf(editing: Editing, action?: string): Promise<Checks> {
    const report = await teamPatterns.check(editing, { preview: action === "preview" });
    return { report, reading: teamPatterns.read(editing.yaml) };
  }

  pages.get("/editor", async (c) => {
    const editing = await startOf(c.req.query());
    return show(c, editorPage({ editing, checks: await checksOf(editing) }));
  });

  pages.post("/editor/check", async (c) => {
    const { editing, action } = await editingOf(c);
    return c.html(String(CheckReport(await checksOf(editing, action))));
  });

  pages.post("/editor", async (c) => {
    const { editing, action } = await editingOf(c);
    const saved = (id: string) => c.redirect(withQuery("/team-patterns", { saved: id }), 303);
    try {
      if (action !== "save") return await show(c, editorPage({ editing, checks: await checksOf(editing, action) }));
      return saved((await teamPatterns.save(editing, { by: c.var.caller.name, version: editing.version })).id);
    } catch (error) {
      const problem = problemOf(error);
      if (problem.status === 500) throw error;
      const refusal: Refusal = { reason: problem.detail };
      if (error instanceof EditConflict) {
        const theirs = await teamPatterns.get(error.id).catch(unlessMissing);
        // The same text is stored already, as after a double click or a response that never arrived.
        if (theirs?.yaml === editing.yaml) return saved(error.id);
        refusal.conflict = { theirs };
      } else if (problem.status === 422) {
        refusal.reason = "The pattern was not saved, because of the problems that are listed.";
      }
      if (wantsJson(c)) return c.json({ ...problem, html: String(SaveRefusal(refusal)) }, problem.status);
      // With no script, the text comes back in the form.
      const checks = error instanceof RefusedChange ? await checksOf(editing) : undefined;
      return show(c, editorPage({ editing, refusal, checks }), problem.status);
    }
  });
}

function unlessMissing(error: unknown): undefined {
  if (!(error instanceof RefusedChange && error.reason === "missing")) throw error;
}

/** `replace` is the stored version that the person has seen, and chose to save over. */
async function editingOf(c: Context): Promise<{ editing: Editing; action?: string }> {
  const { yaml, id, group, version, replace, action } = await formFields(c, FORM_KIB);
  if (yaml === undefined) throw httpError(400, "The form has no `yaml`.");
  return { editing: { yaml, id, group, version: Number(replace ?? version) || 0 }, action: replace ? "save" : action };
}

export function addTeamPatternApi(api: OpenAPIHono, { teamPatterns }: Service): void {
  api.openapi(routes.checkRoute, async (c) => {
    const { preview, ...draft } = c.req.valid("json");
    return c.json(await teamPatterns.check(draft, { preview }), 200);
  });

  api.openapi(routes.listRoute, async (c) => c.json({ items: await teamPatterns.list() }, 200));
  api.openapi(routes.getRoute, async (c) => c.json(await teamPatterns.get(c.req.valid("param").pattern), 200));

  api.openapi(routes.saveRoute, async (c) => {
    const { yaml, version } = c.req.valid("json");
    const draft = { yaml, id: c.req.valid("param").pattern };
    return c.json(await teamPatterns.save(draft, { by: c.var.caller.name, version }), 200);
  });

  api.openapi(routes.switchRoute, async (c) => {
    const { pattern } = c.req.valid("param");
    return c.json(await teamPatterns.setEnabled(pattern, c.req.valid("json").enabled, c.var.caller.name), 200);
  });

  api.openapi(routes.deleteRoute, async (c) => {
    await teamPatterns.delete(c.req.valid("param").pattern);
    return c.body(null, 204);
  });

  api.openapi(routes.exportRoute, async (c) => {
    const { id, yaml } = await teamPatterns.get(c.req.valid("param").pattern);
    return c.body(yaml, 200, {
      "Content-Type": "application/yaml; charset=utf-8",
      "Content-Disposition": `attachment; filename="${id}.yaml"`,
    });
  });
}
