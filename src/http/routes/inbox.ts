import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Hono } from "hono";
import { groupPage, inboxPage } from "../../../web/pages/inbox.tsx";
import { opinionSchema } from "../../features/inbox/feedback.ts";
import { draftFor } from "../../features/inbox/inbox.ts";
import { diagnosisPath } from "../../report/links.ts";
import { claimBrowserVoter, programVoter } from "../access/voter.ts";
import { type AppParts, isAdmin, serviceFor } from "../context.ts";
import * as routes from "../contract/inbox.ts";
import { formFields, parseForm } from "../forms.ts";
import { httpError, noSuchGroup } from "../problem.ts";
import { show } from "../show.ts";

export const FEEDBACK_SHOWN = { limit: 200, notesFirst: true };
const noSuchAnswer = () => httpError(404, "There is no diagnosis with this id, or it never gave this answer.");

export function addInboxApi(api: OpenAPIHono, parts: AppParts): void {
  const { service } = parts;
  const { inbox, feedback } = service;
  api.openapi(routes.inboxRoute, async (c) =>
    c.json(await inbox.list({ ...c.req.valid("query"), asAdmin: isAdmin(c) }), 200),
  );

  api.openapi(routes.groupRoute, async (c) => {
    const group = await inbox.group(c.req.valid("param").group, isAdmin(c));
    if (!group) throw noSuchGroup();
    return c.json({ ...group, draft: draftFor(group) }, 200);
  });

  api.openapi(routes.dismissRoute, async (c) => {
    if (!(await inbox.dismiss(c.req.valid("param").group))) throw noSuchGroup();
    return c.body(null, 204);
  });

  api.openapi(routes.giveFeedbackRoute, async (c) => {
    const from = { sender: programVoter(c, parts), source: "api" };
    const item = await serviceFor(c, service).feedback.give(c.req.valid("param").id, c.req.valid("json"), from);
    if (!item) throw noSuchAnswer();
    return c.json(item, 200);
  });

  api.openapi(routes.feedbackRoute, async (c) => {
    const { limit, pattern: answer, diagnosis } = c.req.valid("query");
    const diagnosisIds = diagnosis ? [diagnosis] : undefined;
    return c.json(await feedback.list({ limit, answer, diagnosisIds, asAdmin: isAdmin(c) }), 200);
  });
}

export function addInboxPages(pages: Hono, parts: AppParts): void {
  const { service } = parts;
  const { inbox, feedback } = service;

  pages.get("/inbox", async (c) => {
    const query = parseForm(routes.inboxQuerySchema, c.req.query());
    return show(c, inboxPage(await inbox.list({ ...query, asAdmin: isAdmin(c) })));
  });

  pages.get("/inbox/:group", async (c) => {
    const group = await inbox.group(c.req.param("group"), isAdmin(c));
    if (!group) throw noSuchGroup();
    const diagnosisIds = group.uploads.map(({ id }) => id);
    const { items } = await feedback.list({ ...FEEDBACK_SHOWN, diagnosisIds, asAdmin: isAdmin(c) });
    return show(c, groupPage(group, items));
  });

  pages.post("/inbox/:group/dismiss", async (c) => {
    // If it is gone already, as after a double click, the person has what they asked for.
    await inbox.dismiss(c.req.param("group"));
    return c.redirect("/inbox", 303);
  });

  pages.post("/d/:id/feedback", async (c) => {
    const id = c.req.param("id");
    const opinion = parseForm(opinionSchema, await formFields(c));
    const from = { sender: claimBrowserVoter(c, parts), source: "web" };
    if (!(await serviceFor(c, service).feedback.give(id, opinion, from))) throw noSuchAnswer();
    return c.redirect(`${diagnosisPath(id)}#feedback`, 303);
  });
}
