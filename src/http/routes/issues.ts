// From a diagnosis to an issue, for the page and the API alike.

import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Reporting } from "../../../web/parts/report-it.tsx";
import { findPattern } from "../../catalog/ids.ts";
import type { StoredDiagnosis } from "../../features/diagnoses/records.ts";
import type { FilingStatus } from "../../integrations/tracker/filing.ts";
import { upstreamIssue } from "../../report/upstream.ts";
import { type AppParts, isAdmin, may, mayRead, shareUrl } from "../context.ts";
import { fileRoute, readRoute } from "../contract/issues.ts";
import { findDiagnosis } from "../find.ts";
import { httpError } from "../problem.ts";

/** Only an admin may file a confidential log, since more people read the tracker than could see its source. */
const mayDisclose = (c: Context, { adminOnly }: StoredDiagnosis): boolean => !adminOnly || isAdmin(c);

export async function reportingOf(
  c: Context,
  { service, filing }: AppParts,
  stored: StoredDiagnosis,
): Promise<Reporting> {
  const pattern = findPattern(service.catalog().patterns, stored.causeId);
  return {
    // This draft goes to a public project, so it never has the team's text, whoever opens it.
    upstream: upstreamIssue(service.hideTeam(stored.result), pattern?.layer),
    // Someone who merely has the link is not told of the team's tracker.
    tracker: mayRead(c) ? await filing?.statusOf(service, stored) : undefined,
    mayFile: may(c, "file") && mayDisclose(c, stored),
  };
}

export async function fileIssue(c: Context, { service, settings, filing }: AppParts): Promise<FilingStatus> {
  const stored = await findDiagnosis(c, service);
  if (!filing) throw httpError(409, "No tracker is configured. An operator can set ROOTLINE_TRACKER.");
  if (!mayDisclose(c, stored))
    throw httpError(403, "This diagnosis is listed only to admins, so only they may file it.");
  const status = await filing.file(service, stored, shareUrl(c, settings, stored.id));
  if (!status) throw httpError(422, "This diagnosis shows no failure, so there is nothing to file.");
  return status;
}

export function addIssueApi(api: OpenAPIHono, parts: AppParts): void {
  api.openapi(readRoute, async (c) => {
    const stored = await findDiagnosis(c, parts.service);
    const { upstream = null, tracker = null } = await reportingOf(c, parts, stored);
    return c.json({ upstream, tracker }, 200);
  });

  api.openapi(fileRoute, async (c) => {
    const status = await fileIssue(c, parts);
    if (status.state === "failed") throw httpError(502, status.failure ?? "The tracker did not take the issue.");
    return status.state === "pending" ? c.json(status, 202) : c.json(status, 200);
  });
}
