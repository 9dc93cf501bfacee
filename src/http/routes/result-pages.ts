import { createReadStream } from "node:fs";
import type { Context, Hono } from "hono";
import { homePage } from "../../../web/pages/home.tsx";
import { pendingPage } from "../../../web/pages/pending.tsx";
import { type ResultContext, resultPage } from "../../../web/pages/result.tsx";
import { isOutdated } from "../../../web/parts/revisions.tsx";
import { SAMPLES } from "../../../web/samples.ts";
import { idsOf } from "../../catalog/ids.ts";
import { packagePath } from "../../core/paths.ts";
import { isFailing } from "../../core/problems.ts";
import type { StoredDiagnosis } from "../../features/diagnoses/records.ts";
import { answerOf } from "../../features/inbox/feedback.ts";
import { chainOf } from "../../features/viewer/chain.ts";
import { diagnosisPath, withQuery } from "../../report/links.ts";
import { renderMarkdown } from "../../report/markdown.ts";
import type { Service } from "../../server/service.ts";
import { rememberDeleteToken } from "../access/delete-tokens.ts";
import { browserVoter } from "../access/voter.ts";
import { type AppParts, isAdmin, mayRead, originOf, serviceFor, shareUrl } from "../context.ts";
import { findDiagnosis, findRevision, isPending } from "../find.ts";
import { httpError } from "../problem.ts";
import { show } from "../show.ts";
import { readUpload } from "../upload/read-upload.ts";
import { fileIssue, reportingOf } from "./issues.ts";

export function addResultPages(pages: Hono, parts: AppParts): void {
  const { service, settings } = parts;

  pages.get("/", (c) => {
    const { patterns } = serviceFor(c, service).catalog();
    const causes = patterns.filter(({ role }) => role === "cause").length;
    const deleted = c.req.query("deleted") !== undefined;
    return show(
      c,
      homePage({ uploadBytes: settings.limits.uploadBytes, causes, origin: originOf(c, settings), deleted }),
    );
  });

  pages.post("/d", async (c) => {
    const upload = readUpload(c, settings.limits);
    const { id } = await service.submit(upload, { source: "web", signal: c.req.raw.signal });
    rememberDeleteToken(c, parts, id);
    return c.redirect(diagnosisPath(id), 303);
  });

  pages.post("/samples/:file", async (c) => {
    const sample = SAMPLES.find(({ file }) => file === c.req.param("file"));
    if (!sample) throw httpError(404, "There is no such sample.");
    const chunks = createReadStream(packagePath("web", "samples", sample.file));
    const { id } = await service.submit([{ name: sample.file, chunks }], { source: "sample" });
    rememberDeleteToken(c, parts, id);
    return c.redirect(diagnosisPath(id), 303);
  });

  pages.get("/d/:id", async (c) => {
    const stored = await findRevision(c, service);
    if (isPending(stored)) {
      c.header("Refresh", "2");
      return show(c, pendingPage(), 202);
    }
    const visible = serviceFor(c, service);
    const context = await contextOf(c, visible, stored);
    const revision = isOutdated({ stored, ...context }) ? stored.revision : undefined;
    const url = withQuery(shareUrl(c, settings, stored.id), { revision });
    const voter = browserVoter(c, parts);
    return show(
      c,
      resultPage({
        stored,
        url,
        deleteToken: c.var.deleteToken,
        context,
        reporting: await reportingOf(c, parts, stored),
        feedback: voter ? await visible.feedback.own(stored.id, answerOf(stored), voter) : undefined,
        excerpts: await service.excerpts(stored),
        markdown: renderMarkdown(stored.result, { url }),
        patternIds: new Set(visible.catalog().patterns.flatMap(idsOf)),
      }),
    );
  });

  pages.get("/d/:id/markdown", async (c) => {
    const revision = c.req.query("revision");
    const { id, result } = await (revision ? findRevision : findDiagnosis)(c, service);
    return c.text(renderMarkdown(result, { url: withQuery(shareUrl(c, settings, id), { revision }) }));
  });

  pages.post("/d/:id/issue", async (c) => {
    await fileIssue(c, parts);
    return c.redirect(`${diagnosisPath(c.req.param("id"))}#report`, 303);
  });

  pages.post("/d/:id/delete", async (c) => {
    // If it is gone already, as after a double click, the person has what they asked for.
    await service.delete(c.req.param("id"));
    return c.redirect("/?deleted", 303);
  });
}

/** What the result page shows besides the result itself. */
async function contextOf(c: Context, service: Service, stored: StoredDiagnosis): Promise<ResultContext> {
  const { id, revision, result } = stored;
  const [logIndex, revisions, previous, seen] = await Promise.all([
    isFailing(result) ? service.viewer.indexes.ifQuick(stored) : {},
    revision > 1 || c.req.query("revision") ? service.revisions.list(id) : [],
    revision > 1 ? service.get(id, revision - 1) : undefined,
    mayRead(c) ? service.history.seenBefore(stored, isAdmin(c)) : undefined,
  ]);
  return { story: { chain: chainOf(result, service.catalog().patterns), logIndex }, revisions, previous, seen };
}
