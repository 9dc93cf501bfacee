import type { Context } from "hono";
import { matchedRoutes } from "hono/route";
import type { RouterRoute } from "hono/types";
import type { Rule } from "../../features/access/rules.ts";

/**
 * Every route, with the rule that guards it. `view`, `amend` and `delete` take the diagnosis from `:id`.
 * A route that is missing here is for admins only, and fails test/features/access/table.system.test.ts.
 */
export const ROUTE_RULES: Record<string, Rule> = {
  "GET /healthz": "exempt",
  "GET /readyz": "exempt",
  "POST /integrations/slack/events": "exempt",
  "POST /integrations/github": "exempt",
  "POST /integrations/gitlab": "exempt",
  "POST /integrations/jira": "exempt",

  "GET /sign-in": "anyone",
  "POST /sign-in": "anyone",
  "GET /sign-in/oidc": "anyone",
  "GET /sign-in/callback": "anyone",
  "POST /sign-out": "anyone",
  "GET /api/v1/openapi.json": "anyone",
  "GET /docs/api": "anyone",

  "GET /": "browse",
  "GET /patterns": "browse",
  "GET /patterns/:id": "browse",
  "GET /api/v1/patterns/:id": "browse",
  "GET /api/v1/patterns": "browse",

  "POST /d": "submit",
  "POST /samples/:file": "submit",
  "POST /api/v1/diagnoses": "submit",

  "GET /d/:id": "view",
  "GET /d/:id/markdown": "view",
  "GET /d/:id/log/:index": "view",
  "GET /d/:id/timeline": "view",
  "GET /api/v1/diagnoses/:id/story": "view",
  "GET /api/v1/diagnoses/:id/files/:index/lines": "view",
  "GET /api/v1/diagnoses/:id/files/:index/outline": "view",
  "GET /api/v1/diagnoses/:id": "view",
  "GET /api/v1/diagnoses/:id/files/:index": "view",
  "GET /api/v1/diagnoses/:id/revisions": "view",

  "POST /d/:id/evidence": "amend",
  "POST /api/v1/diagnoses/:id/evidence": "amend",

  "POST /patterns/:id/note": "admin",
  "PUT /api/v1/patterns/:id/note": "admin",

  "GET /api/v1/trends": "read",
  "GET /api/v1/diagnoses/:id/earlier": "read",
  "GET /history": "read",
  "GET /inbox": "read",
  "GET /api/v1/diagnoses": "read",
  "GET /metrics": "read",

  "GET /api/v1/diagnoses/:id/issue": "view",
  "POST /api/v1/diagnoses/:id/issue": "file",
  "POST /d/:id/issue": "file",
  "POST /d/:id/feedback": "view",
  "POST /api/v1/diagnoses/:id/feedback": "view",
  "GET /inbox/:group": "read",
  "GET /team-patterns": "read",
  "GET /api/v1/inbox": "read",
  "GET /api/v1/inbox/:group": "read",
  "GET /api/v1/feedback": "read",
  "GET /api/v1/team-patterns": "read",
  "GET /api/v1/team-patterns/:pattern": "read",
  "GET /api/v1/team-patterns/:pattern/yaml": "read",
  "POST /inbox/:group/dismiss": "admin",
  "GET /editor": "admin",
  "POST /editor": "admin",
  "POST /editor/check": "admin",
  "POST /team-patterns/:pattern": "admin",
  "DELETE /api/v1/inbox/:group": "admin",
  "POST /api/v1/pattern-checks": "admin",
  "PUT /api/v1/team-patterns/:pattern": "admin",
  "PATCH /api/v1/team-patterns/:pattern": "admin",
  "DELETE /api/v1/team-patterns/:pattern": "admin",

  "POST /d/:id/delete": "delete",
  "DELETE /api/v1/diagnoses/:id": "delete",

  "POST /api/v1/diagnoses/:id/revisions": "admin",
  "POST /api/v1/revisions": "admin",
  "GET /api/v1/jobs": "admin",
  "POST /api/v1/jobs/:job/retry": "admin",
  "DELETE /api/v1/jobs/:job": "admin",
};

export const isMiddleware = ({ method, path }: RouterRoute): boolean => method === "ALL" && path === "/*";

/** Asks the router, so that no spelling of a path can reach one route under another's rule. */
export function ruleFor(c: Context): { rule: Rule; id?: string } {
  const route = matchedRoutes(c).find((matched) => !isMiddleware(matched));
  // No route matches, so the request can only end in a 404.
  if (!route) return { rule: "anyone" };
  const id = c.req.path.split("/")[route.path.split("/").indexOf(":id")];
  return { rule: ROUTE_RULES[`${route.method} ${route.path}`] ?? "admin", id };
}
