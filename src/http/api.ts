// The REST API. Its OpenAPI document is generated from the definitions in contract/, in this order.

import { readFileSync } from "node:fs";
import { OpenAPIHono } from "@hono/zod-openapi";
import { apiDocsPage } from "../../web/pages/api-docs.tsx";
import { packagePath } from "../core/paths.ts";
import { describeAccess } from "./access/openapi.ts";
import { type AppParts, originOf } from "./context.ts";
import { healthRoute } from "./contract/diagnoses.ts";
import { badParameters } from "./problem.ts";
import { addCatalogApi } from "./routes/catalog.ts";
import { addDiagnosisApi } from "./routes/diagnoses.ts";
import { addHistoryApi } from "./routes/history.ts";
import { addInboxApi } from "./routes/inbox.ts";
import { addIssueApi } from "./routes/issues.ts";
import { addJobApi } from "./routes/jobs.ts";
import { addEvidenceApi, addRevisionApi } from "./routes/revisions.ts";
import { addTeamPatternApi } from "./routes/team-patterns.ts";
import { addLogApi } from "./routes/viewer.ts";
import { show } from "./show.ts";

export function createApi(parts: AppParts): OpenAPIHono {
  const { service, settings } = parts;
  const api = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw badParameters(result.error);
    },
  });

  addDiagnosisApi(api, parts);
  addLogApi(api, service);
  addEvidenceApi(api, parts);
  addHistoryApi(api, parts);
  addIssueApi(api, parts);
  addRevisionApi(api, parts);
  addJobApi(api, service.jobs);
  addInboxApi(api, parts);
  addTeamPatternApi(api, service);
  addCatalogApi(api, service);
  api.openapi(healthRoute, (c) => c.json({ status: "ok" as const }, 200));

  const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const document = api.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Rootline", version, description } });
  if (parts.access.settings.closed) describeAccess(document, parts.access.settings);
  api.get("/api/v1/openapi.json", (c) => c.json({ ...document, servers: [{ url: originOf(c, settings) }] }));
  api.get("/docs/api", (c) => show(c, apiDocsPage({ document, origin: originOf(c, settings) })));
  return api;
}
